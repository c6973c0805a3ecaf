// For each rectangle, which kinds of finding it has. This is all that is kept of a layout's pairs,
// of which there may be billions: who the partners are is asked only for the few that are shown.
import { GONE, type BoxIndex } from '../geometry/box-index';
import type { LayoutChanges } from './changes';
import { CONFINE_MARKS, confineMarksOf } from './confines';
import { MARKS } from './marks';
import type { Pairing } from './pairing';
import type { Partners } from './partners';
import { forEachReportedPair } from './reported-pairs';

/** Past this many pairs for each rectangle, asking each for its first partner is quicker. */
const JOINED_PAIRS_EACH = 16;

/** The index and the partners are made only if they are asked for. */
interface Searchable {
  readonly pairing: Pairing;
  readonly index: BoxIndex;
  readonly partners: Partners;
}

export function findMarks(layout: Searchable): Uint8Array {
  const { pairing } = layout;
  const { rects, scene } = pairing;
  const marks = new Uint8Array(rects.count);
  const isComplete = forEachReportedPair(pairing, () => layout.index, {
    budget: JOINED_PAIRS_EACH * rects.count,
    visit(a, b, code) {
      marks[a] |= MARKS[code];
      marks[b] |= MARKS[code];
      return true;
    },
  });
  for (const code of isComplete ? [] : pairing.codes) {
    for (let n = 0; n < rects.count; n++) {
      if (marks[n] & MARKS[code] || !rects.hasBox(n)) continue;
      if (layout.partners.any(n, code)) marks[n] |= MARKS[code];
    }
  }
  if (scene.bounds ?? scene.parents) {
    for (let n = 0; n < rects.count; n++) marks[n] |= confineMarksOf(pairing, n);
  }
  return withDuplicateNames(pairing, marks);
}

/** Looks only around the rectangles that changed. */
export function updateMarks(
  before: { readonly pairing: Pairing; readonly marks: Uint8Array },
  { pairing, index, partners }: Searchable,
  { renumbered, added, removed }: LayoutChanges,
): Uint8Array {
  const { rects, rule, nesting, widestGap } = pairing;
  const marks = new Uint8Array(rects.count);
  const kept = ~MARKS['duplicate-name'];
  for (let old = 0; old < renumbered.length; old++) {
    if (renumbered[old] !== GONE) marks[renumbered[old]] = before.marks[old] & kept;
  }

  // Whoever stood near a rectangle that has left may have lost its last partner.
  const doubted = new Set<number>();
  for (const old of removed) {
    if (before.marks[old] === 0) continue;
    index.search({
      box: before.pairing.rects.box(old),
      deeperThan: widestGap > 0 ? -widestGap : rule.overlapAbove,
      visit(n) {
        if (marks[n] !== 0) doubted.add(n);
        return true;
      },
    });
  }
  for (const code of pairing.codes) {
    for (const n of doubted) {
      if (marks[n] & MARKS[code] && !partners.any(n, code)) marks[n] &= ~MARKS[code];
    }
    for (const n of added.filter((it) => rects.hasBox(it))) {
      partners.forEach(n, code, (partner) => {
        marks[n] |= MARKS[code];
        marks[partner] |= MARKS[code];
        return true;
      });
    }
  }

  for (const changed of added) {
    for (const n of [changed, ...(nesting?.childrenOf(changed) ?? [])]) {
      marks[n] = (marks[n] & ~CONFINE_MARKS) | confineMarksOf(pairing, n);
    }
  }
  return withDuplicateNames(pairing, marks);
}

function withDuplicateNames({ rects }: Pairing, marks: Uint8Array): Uint8Array {
  for (const numbers of rects.count > 1 ? rects.names.repeated.values() : []) {
    for (const n of numbers.slice(1)) if (rects.hasBox(n)) marks[n] |= MARKS['duplicate-name'];
  }
  return marks;
}
