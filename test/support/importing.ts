import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type FileRules, readDocument, readFrom } from '../../core/formats';

export const importFixture = (name: string) =>
  path.resolve(__dirname, '../core/formats/fixtures', name);

export const readImportFixture = (name: string) => readFileSync(importFixture(name), 'utf8');

/** Reads a text whose dependencies are the given texts, by path. */
export function importText(fileName: string, text: string, dependencies = {}, rules?: FileRules) {
  return readDocument({ fileName, text, rules, readDependency: readFrom(dependencies) });
}

export async function importPath(file: string, rules?: FileRules) {
  const readDependency = (name: string) => readFile(path.resolve(file, '..', name), 'utf8');
  const text = await readFile(file, 'utf8');
  return readDocument({ fileName: path.basename(file), text, rules, readDependency });
}

type Pending = ReturnType<typeof readDocument>;

export async function documentOf(pending: Pending) {
  const result = await pending;
  if (result.outcome === 'refused') assert.fail(result.message);
  return result.document;
}

/** Each as `LINE:COLUMN CODE: MESSAGE`, counted from 1. */
export async function diagnosticsOf(pending: Pending) {
  return [...(await documentOf(pending)).diagnostics()].map(
    ({ line, start, code, message }) => `${line + 1}:${start + 1} ${code}: ${message}`,
  );
}

/** What `rects import` prints, with its statements as `lines`: no blanks, comments or alignment. */
export async function accepted(pending: Pending) {
  const document = await documentOf(pending);
  const result = document.toRects();
  if (result.outcome === 'refused') assert.fail(result.message);
  const lines = result.text
    .split('\n')
    .map((line) => (line.match(/\/\/.*|(?:"(?:\\.|[^"])*"|[^ "])+/g) ?? []) as string[])
    .map((words) => words.filter((word) => !word.startsWith('//')).join(' '))
    .filter(Boolean);
  return { ...result, document, lines };
}

/** Checks why a file cannot be imported, and the line of that, from 1. */
export async function assertRefused(pending: Pending, message: RegExp, line?: number) {
  const read = await pending;
  const result = read.outcome === 'read' ? read.document.toRects() : read;
  if (result.outcome === 'imported') assert.fail(`It was imported as:\n${result.text}`);
  assert.match(result.message, message);
  if (line !== undefined) assert.equal(result.place?.line, line - 1);
}
