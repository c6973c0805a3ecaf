import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { type FileRules, readDocument, readFrom } from '../../core/formats';
import { fromExact, numbersOf } from '../../core/geometry';
import { outlineOf } from '../../core/shapes';

export const importFixture = (name: string) =>
  path.resolve(__dirname, '../core/formats/fixtures', name);

export const readImportFixture = (name: string) => readFileSync(importFixture(name), 'utf8');

/** Reads a text whose dependencies are the given texts, by path. */
export function importText(fileName: string, text: string, dependencies = {}, rules?: FileRules) {
  return readDocument({ fileName, text, rules, readDependency: readFrom(dependencies) });
}

export async function importPath(file: string, rules?: FileRules) {
  const readBytes = async (name: string) => {
    const dependency = path.resolve(file, '..', name);
    return existsSync(dependency) ? readFile(dependency) : undefined;
  };
  const readDependency = async (name: string) => (await readBytes(name))?.toString();
  const text = await readFile(file, 'utf8');
  return readDocument({ fileName: path.basename(file), text, rules, readDependency, readBytes });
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

/** Each as `LINE CODE`, counted from 1. */
export async function codesOf(pending: Pending) {
  return [...(await documentOf(pending)).diagnostics()].map((it) => `${it.line + 1} ${it.code}`);
}

/** Each object's `[left, top, width, height]`, or the x and y of each corner of its shape. */
export async function geometryOf(pending: Pending) {
  return (await documentOf(pending)).fields.flatMap(({ layout: { scene } }) =>
    Array.from({ length: scene.rects.count }, (_, n) => {
      const shape = scene.rects.shape(n);
      return shape
        ? outlineOf(shape)
            .map(({ x, y }) => `${fromExact(x)},${fromExact(y)}`)
            .join(' ')
        : numbersOf(scene.rects.box(n)).map(fromExact);
    }),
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
