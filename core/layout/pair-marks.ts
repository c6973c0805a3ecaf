// For each rectangle, which kinds of partner it has. This is all that is kept of a layout's pairs,
// of which there may be billions: who the partners are is asked only for the few that are shown.
import { GONE, type BoxIndex } from '../geometry/box-index';
import type { LayoutChanges } from './changes';
import { MARKS } from './marks';
import { pairCodesOf } from './overlap-rule';
import type { Pairing } from './pairing';
import type { Partners } from './partners';
import { forEachReportedPair } from './reported-pairs';

/** Past this many pairs for each rectangle, asking each for its first partner is quicker. */
const JOINED_PAIRS_EACH = 16;

export function findPairMarks(pairing: Pairing, partners: () => Partners): Uint8Array {
  const { rects, rule } = pairing;
  const marks = new Uint8Array(rects.count);
  const isComplete = forEachReportedPair(pairing, {
    budget: JOINED_PAIRS_EACH * rects.count,
    visit(a, b, code) {
      marks[a] |= MARKS[code];
      marks[b] |= MARKS[code];
      return true;
    },
  });
  if (isComplete) return marks;
  for (const code of pairCodesOf(rule)) {
    for (let n = 0; n < rects.count; n++) {
      if (marks[n] & MARKS[code] || !rects.hasBox(n)) continue;
      if (partners().any(n, code)) marks[n] |= MARKS[code];
    }
  }
  return marks;
}

/** Looks only around the rectangles that changed. */
export function updatePairMarks(
  before: { readonly pairing: Pairing; readonly marks: Uint8Array },
  after: { readonly pairing: Pairing; readonly index: BoxIndex; readonly partners: Partners },
  { renumbered, added, removed }: LayoutChanges,
): Uint8Array {
  const { pairing, index, partners } = after;
  const marks = new Uint8Array(pairing.rects.count);
  for (let old = 0; old < renumbered.length; old++) {
    if (renumbered[old] !== GONE) marks[renumbered[old]] = before.marks[old];
  }

  // Whoever stood near a rectangle that has left may have lost its last partner.
  const doubted = new Set<number>();
  for (const old of removed) {
    if (before.marks[old] === 0) continue;
    index.search({
      box: before.pairing.rects.box(old),
      deeperThan: pairing.rule.reportAbove,
      visit(n) {
        if (marks[n] !== 0) doubted.add(n);
        return true;
      },
    });
  }
  for (const code of pairCodesOf(pairing.rule)) {
    for (const n of doubted) {
      if (marks[n] & MARKS[code] && !partners.any(n, code)) marks[n] &= ~MARKS[code];
    }
    for (const n of added.filter((it) => pairing.rects.hasBox(it))) {
      partners.forEach(n, code, (partner) => {
        marks[n] |= MARKS[code];
        marks[partner] |= MARKS[code];
        return true;
      });
    }
  }
  return marks;
}
