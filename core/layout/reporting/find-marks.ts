// For each rectangle, which kinds of diagnostic it has. This is all that is kept of a layout's pairs,
// of which there may be billions: who the partners are is asked only for the few that are shown.
import { GONE, type BoxChanges, type BoxIndex } from '../../geometry';
import { CONFINE_MARKS, confineMarksOf } from './confines';
import { MARKS } from './marks';
import type { Pairing } from '../pairing/pairing';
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
  changes: BoxChanges,
): Uint8Array {
  const { rects, rule, nesting, widestGap } = pairing;
  const { added, removed } = changes;
  const marks = changes.carry(before.marks);
  for (const old of duplicatesIn(before.pairing)) {
    const n = changes.renumber(old);
    if (n !== GONE) marks[n] &= ~MARKS['duplicate-name'];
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

function withDuplicateNames(pairing: Pairing, marks: Uint8Array): Uint8Array {
  for (const n of duplicatesIn(pairing)) marks[n] |= MARKS['duplicate-name'];
  return marks;
}

function duplicatesIn({ rects }: Pairing): number[] {
  const repeated = rects.count > 1 ? [...rects.names.repeated.values()] : [];
  return repeated.flatMap((numbers) => numbers.slice(1)).filter((n) => rects.hasBox(n));
}
