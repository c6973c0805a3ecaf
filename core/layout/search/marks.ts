/** A bit for each diagnostic that a rectangle can have, so that a million of them take a megabyte. */
export const MARKS = {
  overlap: 1,
  'too-close': 2,
  'out-of-bounds': 4,
  'outside-parent': 8,
  'duplicate-name': 16,
} as const;

export type MarkCode = keyof typeof MARKS;

const MARK_CODES = Object.keys(MARKS) as MarkCode[];

const CODES_OF_MARKS = Array.from({ length: 2 ** MARK_CODES.length }, (_, marks) =>
  MARK_CODES.filter((code) => marks & MARKS[code]),
);

/** How many diagnostics all these marks stand for. It counts the bits of four at a time. */
export function countMarks(marks: Uint8Array): number {
  const fours = new Int32Array(marks.buffer, marks.byteOffset, marks.length >> 2);
  let count = 0;
  for (let at = 0; at < fours.length; at++) count += bitsIn(fours[at]);
  for (let n = 4 * fours.length; n < marks.length; n++) count += bitsIn(marks[n]);
  return count;
}

function bitsIn(word: number): number {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function codesOf(marks: number): readonly MarkCode[] {
  return CODES_OF_MARKS[marks];
}
