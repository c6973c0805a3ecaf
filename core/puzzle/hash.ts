// Identifies a puzzle by its content, however and wherever it is written.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { memoize } from '../memoize';
import type { Puzzle } from './puzzle';

/**
 * Hashes every property of a puzzle. Exported games save their progress under this hash, so the
 * shape of `Puzzle` is a stored format.
 */
export const hashOfPuzzle = memoize((puzzle: Puzzle): string => {
  const hash = sha256.create();
  const add = (value: unknown): void => {
    if (ArrayBuffer.isView(value)) {
      hash.update(`<${value.byteLength}>`);
      hash.update(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    } else if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      hash.update(JSON.stringify([value]));
    } else {
      const fields = Object.entries(value).filter(([, field]) => field !== undefined);
      hash.update(`{${fields.length}}`);
      for (const field of fields.sort(([a], [b]) => (a < b ? -1 : 1))) field.forEach(add);
    }
  };
  add(puzzle);
  return bytesToHex(hash.digest());
});

/** Whether two puzzles play the same. Tests, comments and colours do not count. */
export function isSamePuzzle(a: Puzzle, b: Puzzle): boolean {
  return a === b || hashOfPuzzle(a) === hashOfPuzzle(b);
}
