// The index holds only bounding boxes, so a pile of shapes that do not overlap takes an exact test
// for every two of them. This finds such a pile before a check would spend minutes on it.
import type { Layout } from '../layout';
import { MAX_COUNTED } from './partners';
import { isPile } from './reported-pairs';

/** A pair counts from both of its sides. This many exact tests take a few seconds. */
const MAX_MISSES = 4_000_000;
/** A large map may have more, as long as they grow only with its size. */
const MAX_MISSES_EACH = 100;

/** Whether so few rectangles are always quick to check, which saves building their layout. */
export function areTooFewToPile(count: number): boolean {
  return count ** 2 <= MAX_MISSES;
}

/** Returns a rectangle in a pile of shapes that would take too many exact tests, if there is one. */
export function findPileOfShapes(layout: Layout): number | undefined {
  if (!layout.rects.hasShapes) return undefined;
  const { pairing, rects, widestGap } = layout;
  if (!isPile(pairing, widestGap > 0 ? -widestGap : pairing.candidatesAbove)) return undefined;
  const limit = Math.max(MAX_MISSES, MAX_MISSES_EACH * rects.count);
  let [total, most, worst] = [0, 0, 0];
  for (let n = 0; n < rects.count; n++) {
    const misses = rects.hasBox(n) ? missesOf(layout, n) : 0;
    if (misses > most) [most, worst] = [misses, n];
    if ((total += misses) > limit) return worst;
  }
  return undefined;
}

/** Counts the candidates that fail the exact test, until it has as many partners as a message counts. */
function missesOf({ pairing, partners, rects }: Layout, n: number): number {
  const box = rects.box(n);
  let misses = 0;
  for (const code of pairing.codes) {
    let found = 0;
    const visit = (other: number): boolean => {
      if (pairing.codeOf(n, other, box, rects.box(other))) return ++found < MAX_COUNTED;
      misses++;
      return true;
    };
    partners.forEachNear(n, code, visit, box);
  }
  return misses;
}
