import { readFileSync } from 'node:fs';
import path from 'node:path';
import { root } from './cli';

/** The fenced blocks of one language in a page, each with its place. */
export function blocksOf(page: string, language: string) {
  const text = readFileSync(path.join(root, page), 'utf8');
  const blocks = text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, 'gms'));
  return [...blocks].map((match) => ({
    where: `${page}:${text.slice(0, match.index).split('\n').length}`,
    text: match[1],
  }));
}

/** Runs a JavaScript example. `given` has its `console`, and its modules by their names. */
export async function runExample(text: string, given: Record<string, unknown>) {
  const body = text.replace(/^import (.*) from (.*);$/gm, 'const $1 = load($2);');
  const AsyncFunction = runExample.constructor as FunctionConstructor;
  await new AsyncFunction('load', 'console', body)((name) => given[name], given.console);
}
