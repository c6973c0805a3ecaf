// Tells puzzles apart by what they are, wherever and however they are written.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import type { Puzzle } from './puzzle';
import { remembered } from './remembered';

/** A digest of all that is in a puzzle. It names no field, so it cannot forget one. */
export const keyOf = remembered((puzzle: Puzzle): string => {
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

/** Whether an edit left a puzzle as it was, and changed only its tests, comments or colours. */
export function isSamePuzzle(a: Puzzle, b: Puzzle): boolean {
  return a === b || keyOf(a) === keyOf(b);
}
