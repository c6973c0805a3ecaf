import { contains, type Box } from '../geometry/box';
import type { LayoutField } from '../model/field';
import { NO_PARENT } from './nesting';
import type { Pairing } from './pairing';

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

export function codesOf(marks: number): readonly MarkCode[] {
  return CODES_OF_MARKS[marks];
}

export function boundsOf({ size }: LayoutField): Box | undefined {
  return size && { left: 0, top: 0, right: size.width, bottom: size.height };
}

/** Adds the marks that need no search. */
export function withOwnMarks(pairing: Pairing, pairMarks: Uint8Array): Uint8Array {
  const { rects, profiles } = pairing;
  const marks = pairMarks.slice();
  const bounds = boundsOf(pairing.field);
  for (let n = 0; bounds && n < rects.count; n++) {
    if (!rects.hasBox(n) || contains(bounds, rects.box(n))) continue;
    if (!profiles.of(n).ignores.includes('out-of-bounds')) marks[n] |= MARKS['out-of-bounds'];
  }
  for (let n = 0; pairing.nesting && n < rects.count; n++) {
    const parent = confiningParent(pairing, n);
    if (parent === undefined || !rects.hasBox(n)) continue;
    if (!contains(rects.box(parent), rects.box(n))) marks[n] |= MARKS['outside-parent'];
  }
  for (const numbers of rects.names.repeated.values()) {
    for (const n of numbers.slice(1)) if (rects.hasBox(n)) marks[n] |= MARKS['duplicate-name'];
  }
  return marks;
}

/** The parent that a rectangle would be reported for leaving. Either of them may ignore that. */
export function confiningParent(
  { rects, nesting, profiles }: Pairing,
  n: number,
): number | undefined {
  const parent = nesting?.parents[n] ?? NO_PARENT;
  if (parent === NO_PARENT || !rects.hasBox(parent)) return undefined;
  const isIgnored = [n, parent].some((it) => profiles.of(it).ignores.includes('outside-parent'));
  return isIgnored ? undefined : parent;
}
