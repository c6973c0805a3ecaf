// Runs the table of checks. A rectangle's results are one bit for each row of the table, so that a
// million rectangles take two megabytes, and no message is built until somebody reads it.
import { GONE, TOUCHING, type BoxChanges } from '../../geometry';
import type { RectTable } from '../../scene';
import type { Layout } from '../layout';
import type { RectCheck } from './check';
import { CHECKS } from './table';

export interface Problems {
  readonly flags: Uint16Array;
  /** The rectangles that fail any `FieldCheck`. */
  readonly failingFieldChecks: readonly number[];
}

const bitOf = (row: number): number => 1 << row;

export function flagOf(check: RectCheck): number {
  return bitOf(CHECKS.indexOf(check));
}

const knownChecks: (readonly RectCheck[] | undefined)[] = [];

/** Returns the checks that a rectangle with these flags fails. */
export function checksIn(flags: number): readonly RectCheck[] {
  return (knownChecks[flags] ??= CHECKS.filter((_, row) => flags & bitOf(row)));
}

export function findProblems(layout: Layout): Problems {
  const { rects } = layout;
  const flags = new Uint16Array(rects.count);
  CHECKS.forEach((check, row) => {
    if (!('fails' in check) || !check.appliesTo(layout)) return;
    for (let n = 0; n < rects.count; n++) {
      if (rects.hasBox(n) && check.fails(layout, n)) flags[n] |= bitOf(row);
    }
  });
  return withFieldChecks(layout, flags);
}

/** `touched` lists the rectangles that gained their first partner or lost their last. */
export function updateProblems(
  before: { readonly rects: RectTable; readonly problems: Problems },
  layout: Layout,
  changes: BoxChanges,
  touched: readonly number[],
): Problems {
  const { rects, pairing } = layout;
  const flags = changes.carry(before.problems.flags);
  const children = changes.added.flatMap((n) => [...(pairing.nesting?.childrenOf(n) ?? [])]);
  const affected = [...changes.added, ...children, ...touched];
  const stale = before.problems.failingFieldChecks.map((old) => changes.renumber(old));
  CHECKS.forEach((check, row) => {
    if (!('fails' in check)) {
      for (const n of stale) if (n !== GONE) flags[n] &= ~bitOf(row);
      return;
    }
    const applies = check.appliesTo(layout);
    const near = applies && check.readsNeighbours ? neighbours(before.rects, layout, changes) : [];
    for (const n of affected.concat(near)) {
      if (applies && rects.hasBox(n) && check.fails(layout, n)) flags[n] |= bitOf(row);
      else flags[n] &= ~bitOf(row);
    }
  });
  return withFieldChecks(layout, flags);
}

function withFieldChecks(layout: Layout, flags: Uint16Array): Problems {
  const failingFieldChecks: number[] = [];
  CHECKS.forEach((check, row) => {
    if (!('findAll' in check) || !check.appliesTo(layout)) return;
    for (const n of check.findAll(layout)) {
      flags[n] |= bitOf(row);
      failingFieldChecks.push(n);
    }
  });
  return { flags, failingFieldChecks };
}

/** Returns the rectangles that meet the old or the new box of anything that changed. */
function neighbours(before: RectTable, { rects, index }: Layout, changes: BoxChanges): number[] {
  const found = new Set<number>();
  const boxes = [
    ...changes.removed.filter((old) => before.hasBox(old)).map((old) => before.box(old)),
    ...changes.added.filter((n) => rects.hasBox(n)).map((n) => rects.box(n)),
  ];
  for (const box of boxes) {
    index.search({ box, deeperThan: TOUCHING, visit: (n) => found.add(n).size > 0 });
  }
  return [...found];
}

/** Returns how many diagnostics these flags stand for. */
export function countProblems(layout: Layout, flags: Uint16Array): number {
  const pairs = new Int32Array(flags.buffer, flags.byteOffset, flags.length >> 1);
  let count = flags.length & 1 ? bitsIn(flags[flags.length - 1]) : 0;
  for (let at = 0; at < pairs.length; at++) count += bitsIn(pairs[at]);
  CHECKS.forEach((check, row) => {
    if (!check.count || !check.appliesTo(layout)) return;
    for (let n = 0; n < flags.length; n++) {
      if (flags[n] & bitOf(row)) count += check.count(layout, n) - 1;
    }
  });
  return count;
}

function bitsIn(word: number): number {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
