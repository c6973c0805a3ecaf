// The file `rects-baseline.json`, which lists the warnings that a project has accepted.
import { listIn } from '../../geometry';
import { withoutByteOrderMark } from '../../syntax';
import { FileError } from '../file-system';
import type { Entry } from './entry';

export const BASELINE_FILE_NAME = 'rects-baseline.json';

const VERSION = 1;

/** Entries by the path of their file, which is relative to the baseline's folder. */
export type Baseline = ReadonlyMap<string, readonly Entry[]>;

/** macOS may list a name in another Unicode form than the system that wrote the baseline. */
export function baselineKeyOf(relativePath: string): string {
  return relativePath.normalize('NFC');
}

/** Throws a `FileError` for anything but a valid baseline, which must never count as empty. */
export function parseBaseline(text: string): Baseline {
  const root = parseJson(withoutByteOrderMark(text));
  if (!isObject(root) || typeof root.version !== 'number' || !Array.isArray(root.entries)) {
    throw new FileError('it is not a baseline: expected the keys "version" and "entries"');
  }
  if (root.version !== VERSION) {
    throw new FileError(
      `it has version ${root.version}, and this release reads version ${VERSION}`,
    );
  }
  const baseline = new Map<string, Entry[]>();
  (root.entries as unknown[]).forEach((entry, at) => {
    if (!isEntry(entry)) throw new FileError(`its entry ${at + 1} is not valid`);
    listIn(baseline, baselineKeyOf(entry.file)).push(entry);
  });
  return baseline;
}

/** Sorted, with one entry to a line, so that two branches' changes merge. */
export function printBaseline(baseline: Baseline): string {
  const lines = new Set<string>();
  for (const [file, entries] of baseline) {
    for (const { code, field, copy, objects, text } of entries) {
      lines.add(`\n    ${JSON.stringify({ file, code, field, copy, objects, text })}`);
    }
  }
  return `{\n  "version": ${VERSION},\n  "entries": [${[...lines].sort().join(',')}\n  ]\n}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = /^<{7} /m.test(text) ? 'it has a merge conflict' : (error as Error).message;
    throw new FileError(`it is not valid JSON (${cause})`);
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isEntry(value: unknown): value is Entry & { file: string } {
  if (!isObject(value) || typeof value.file !== 'string' || typeof value.code !== 'string')
    return false;
  const { objects, text } = value;
  if (objects === undefined) return typeof text === 'string';
  return Array.isArray(objects) && objects.length <= 2 && objects.every(isObject);
}
