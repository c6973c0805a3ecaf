/** A bit for each finding that a rectangle can have, so that a million of them take a megabyte. */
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

const COUNTS = Uint8Array.from(CODES_OF_MARKS, (codes) => codes.length);

/** How many findings all these marks stand for. */
export function countMarks(marks: Uint8Array): number {
  let count = 0;
  for (let n = 0; n < marks.length; n++) count += COUNTS[marks[n]];
  return count;
}

export function codesOf(marks: number): readonly MarkCode[] {
  return CODES_OF_MARKS[marks];
}
