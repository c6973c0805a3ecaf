// Part of `npm run lint`: fails if source files import each other in a cycle, types included.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

const files = new Set(globSync('**/*.{ts,tsx}', { ignore: ['node_modules', 'dist', 'test'] }));

function importsOf(file) {
  return ts
    .preProcessFile(readFileSync(file, 'utf8'))
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
    .flatMap((it) => [`${it}.ts`, `${it}.tsx`, `${it}/index.ts`].find((to) => files.has(to)) ?? []);
}

const visited = new Set();

function visit(file, path) {
  if (path.includes(file)) {
    console.error(`Import cycle: ${[...path.slice(path.indexOf(file)), file].join(' → ')}`);
    process.exitCode = 1;
  }
  if (visited.has(file)) return;
  visited.add(file);
  for (const imported of new Set(importsOf(file))) visit(imported, [...path, file]);
}

for (const file of files) visit(file, []);
