// Part of `npm run lint`: fails if source files import each other in a cycle.
// `import type` does not count, since an interface and its implementation may name each other.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import ts from 'typescript';

const files = new Set(globSync('**/*.{ts,tsx}', { ignore: ['node_modules', 'dist', 'test'] }));

function importsOf(file) {
  const { statements } = ts.createSourceFile(
    file,
    readFileSync(file, 'utf8'),
    ts.ScriptTarget.Latest,
  );
  return statements
    .filter((it) => it.moduleSpecifier?.text.startsWith('.') && !(it.importClause ?? it).isTypeOnly)
    .map((it) => posix.join(posix.dirname(file), it.moduleSpecifier.text))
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
