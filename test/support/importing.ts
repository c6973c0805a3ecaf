import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { importFile } from '../../core/formats/import/import-file';

export const importFixture = (name: string) =>
  path.resolve(__dirname, '../core/formats/fixtures', name);

export const readImportFixture = (name: string) => readFileSync(importFixture(name), 'utf8');

/** Imports a text whose neighbours are the given texts, by path. */
export function importText(fileName: string, text: string, neighbours = {}) {
  const readNeighbour = async (name: string) => {
    if (Object.hasOwn(neighbours, name)) return neighbours[name];
    throw new Error('There is no such file.');
  };
  return importFile({ fileName, text, readNeighbour });
}

export async function importPath(file: string) {
  const readNeighbour = (name: string) => readFile(path.resolve(file, '..', name), 'utf8');
  const text = await readFile(file, 'utf8');
  return importFile({ fileName: path.basename(file), text, readNeighbour });
}

type Pending = ReturnType<typeof importFile>;

/** The result, with its statements as `lines`: no blank lines, comments or alignment. */
export async function accepted(pending: Pending) {
  const result = await pending;
  if (result.outcome === 'refused') assert.fail(result.message);
  const lines = result.text
    .split('\n')
    .map((line) => (line.match(/\/\/.*|(?:"(?:\\.|[^"])*"|[^ "])+/g) ?? []) as string[])
    .map((words) => words.filter((word) => !word.startsWith('//')).join(' '))
    .filter(Boolean);
  return { ...result, lines };
}

/** Checks the message of a refusal, and its line, from 1. */
export async function assertRefused(pending: Pending, message: RegExp, line?: number) {
  const result = await pending;
  if (result.outcome === 'imported') assert.fail(`It was imported as:\n${result.text}`);
  assert.match(result.message, message);
  if (line !== undefined) assert.equal(result.place?.line, line - 1);
}
