import { boxAt, depth, forEachPair, listIn, pickBoxes } from '../../geometry';
import type { PairCode, Pairing } from '../pairing/pairing';
import { commonProfile } from '../pairing/profiles';
import type { Partners } from './partners';

export interface PairWalk {
  /** Stops after looking at this many pairs, reported or not. */
  readonly budget?: number;
  /** Gets each pair once, with a < b. Returns false to stop. */
  readonly visit: (a: number, b: number, code: PairCode) => boolean;
}

/** Above this many candidate pairs for each rectangle, searching from each is faster than a join. */
export const JOINED_PAIRS_EACH = 16;

/** Visits every reported pair. Returns false if it stopped early. `partners` is built on demand. */
export function forEachReportedPair(
  pairing: Pairing,
  partners: () => Partners,
  walk: PairWalk,
): boolean {
  const { rule, rects, profiles } = pairing;
  const { boxes } = rects;
  const isAllOverlaps = pairing.goesByDepth && rule.gap === 0;
  const joinedAbove = rule.gap > 0 ? -rule.gap : pairing.candidatesAbove;
  let budget = walk.budget ?? Infinity;
  const consider = (a: number, b: number): boolean => {
    if (budget-- <= 0) return false;
    const [own, other] = [profiles.of(a), profiles.of(b)];
    const isWanted = (code: PairCode): boolean => pairing.reports(own, other, code);
    // The exact test of two shapes costs more than the rules do.
    if (pairing.areRelated(a, b) || (rects.hasShapes && !pairing.codes.some(isWanted))) return true;
    const code = isAllOverlaps ? 'overlap' : pairing.codeOf(a, b, boxAt(boxes, a), boxAt(boxes, b));
    return !code || !isWanted(code) || walk.visit(a, b, code);
  };

  // Under `iou=` most pairs of a pile fall short, and only a search can skip those in bulk.
  if (rule.iou && budget === Infinity && isPile(pairing, joinedAbove)) {
    return searchFromEach(pairing, partners(), walk.visit);
  }
  return (
    join(pairing, joinedAbove, consider) && searchWideGaps(pairing, partners, joinedAbove, consider)
  );
}

export function isPile(pairing: Pairing, deeperThan: number): boolean {
  let left = JOINED_PAIRS_EACH * pairing.rects.count;
  return !join(pairing, deeperThan, () => left-- > 0);
}

function searchFromEach(
  { rects, codes }: Pairing,
  partners: Partners,
  visit: PairWalk['visit'],
): boolean {
  for (let n = 0; n < rects.count; n++) {
    for (const code of rects.hasBox(n) ? codes : []) {
      if (!partners.forEach(n, code, (other) => other < n || visit(n, other, code))) return false;
    }
  }
  return true;
}

/** Joins each group with itself, leaving out the profiles that are reported with nothing. */
function join(
  pairing: Pairing,
  deeperThan: number,
  consider: (a: number, b: number) => boolean,
): boolean {
  const { rects, profiles, collisions, codes } = pairing;
  const { boxes } = rects;
  const anyone = profiles.all.length > 0 ? commonProfile(profiles.all) : undefined;
  const takesPart = profiles.all.map(
    (own) => anyone !== undefined && codes.some((code) => pairing.reports(own, anyone, code)),
  );
  const groupsInUse = new Set(profiles.all.map(({ layer = 0 }) => collisions.groupOfLayer(layer)));
  if (groupsInUse.size <= 1 && takesPart.every(Boolean)) {
    return forEachPair(boxes, deeperThan, consider);
  }
  const groups = new Map<number, number[]>();
  for (let n = 0; n < rects.count; n++) {
    if (takesPart[profiles.indexOf(n)]) listIn(groups, collisions.groupOf(n)).push(n);
  }
  return [...groups.values()].every((members) =>
    forEachPair(pickBoxes(boxes, members), deeperThan, (a, b) => consider(members[a], members[b])),
  );
}

/**
 * Finds the pairs that are too far apart for the join, but not for a `gap` line. Widening the join
 * for one door would make it slow for all, so what matches the rarer side of each line searches.
 */
function searchWideGaps(
  { rects, selectors, profiles }: Pairing,
  partners: () => Partners,
  joinedAbove: number,
  consider: (a: number, b: number) => boolean,
): boolean {
  const wide = selectors.gaps.filter(({ gap }) => gap > 0 && -gap < joinedAbove);
  if (wide.length === 0) return true;
  const counts = new Map<number, number>();
  const countOf = (selector: number): number => {
    const count =
      counts.get(selector) ??
      profiles.matching(selector).reduce((sum, it) => sum + profiles.counts[it], 0);
    counts.set(selector, count);
    return count;
  };
  const rarer = new Set(wide.map(({ selectors: [a, b] }) => (countOf(b) < countOf(a) ? b : a)));
  const searches = profiles.all.map((own) => own.selectors.some((it) => rarer.has(it)));

  for (let n = 0; n < rects.count; n++) {
    if (!searches[profiles.indexOf(n)] || !rects.hasBox(n)) continue;
    const box = rects.box(n);
    const visit = (other: number): boolean => {
      if (depth(box, rects.box(other)) > joinedAbove) return true;
      return other > n
        ? consider(n, other)
        : searches[profiles.indexOf(other)] || consider(other, n);
    };
    if (!partners().forEach(n, 'too-close', visit)) return false;
  }
  return true;
}
