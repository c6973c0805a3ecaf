// Records which rectangles have any partner. This is all that is kept of a layout's pairs, of which
// there may be billions: the partners themselves are searched for only when a message names them.
import type { BoxChanges, BoxIndex } from '../../geometry';
import type { PairCode, Pairing } from '../pairing/pairing';
import type { Partners } from './partners';
import { forEachReportedPair, JOINED_PAIRS_EACH } from './reported-pairs';

export const PAIR_FLAGS: Record<PairCode, number> = { overlap: 1, 'too-close': 2 };

/** The index and the partners are built only if they are read. */
interface Searchable {
  readonly pairing: Pairing;
  readonly index: BoxIndex;
  readonly partners: Partners;
}

export function findPairFlags(layout: Searchable): Uint16Array {
  const { pairing } = layout;
  const { rects } = pairing;
  const flags = new Uint16Array(rects.count);
  const isComplete = forEachReportedPair(pairing, () => layout.partners, {
    budget: JOINED_PAIRS_EACH * rects.count,
    visit(a, b, code) {
      flags[a] |= PAIR_FLAGS[code];
      flags[b] |= PAIR_FLAGS[code];
      return true;
    },
  });
  for (const code of isComplete ? [] : pairing.codes) {
    for (let n = 0; n < rects.count; n++) {
      if (flags[n] & PAIR_FLAGS[code] || !rects.hasBox(n)) continue;
      if (layout.partners.any(n, code)) flags[n] |= PAIR_FLAGS[code];
    }
  }
  return flags;
}

/** Searches only around the rectangles that changed. `touched` lists those whose flags it changed. */
export function updatePairFlags(
  before: { readonly pairing: Pairing; readonly flags: Uint16Array },
  { pairing, index, partners }: Searchable,
  changes: BoxChanges,
): { flags: Uint16Array; touched: number[] } {
  const { rects, candidatesAbove, widestGap } = pairing;
  const flags = changes.carry(before.flags);
  const touched: number[] = [];

  // A rectangle near one that has left may have lost its last partner.
  const near = new Set<number>();
  for (const old of changes.removed) {
    if (before.flags[old] === 0) continue;
    index.search({
      box: before.pairing.rects.box(old),
      deeperThan: widestGap > 0 ? -widestGap : candidatesAbove,
      visit(n) {
        if (flags[n] !== 0) near.add(n);
        return true;
      },
    });
  }
  for (const code of pairing.codes) {
    const flag = PAIR_FLAGS[code];
    const toggle = (n: number): void => {
      flags[n] ^= flag;
      touched.push(n);
    };
    for (const n of near) if (flags[n] & flag && !partners.any(n, code)) toggle(n);
    for (const n of changes.added.filter((it) => rects.hasBox(it))) {
      partners.forEach(n, code, (partner) => {
        if (!(flags[n] & flag)) toggle(n);
        if (!(flags[partner] & flag)) toggle(partner);
        return true;
      });
    }
  }
  return { flags, touched };
}
