import { boxAt, depth, forEachPair, listIn, pickBoxes, type BoxIndex } from '../../geometry';
import type { PairCode, Pairing } from '../pairing/pairing';
import { commonProfile, type Profile } from '../pairing/profiles';

export interface PairWalk {
  /** Also gives the pairs that an `allow` rule covers. */
  readonly withAllowed?: boolean;
  /** Stops after looking at this many pairs, reported or not. */
  readonly budget?: number;
  /** Gets each pair once, with a < b. Gives false to stop. */
  readonly visit: (a: number, b: number, code: PairCode) => boolean;
}

type Consider = (a: number, b: number) => boolean;

/** All against all. False if it stopped early. */
export function forEachReportedPair(
  pairing: Pairing,
  index: () => BoxIndex,
  walk: PairWalk,
): boolean {
  const { rule, profiles, codes } = pairing;
  const { boxes } = pairing.rects;
  const isReported = (a: Profile, b: Profile, code: PairCode): boolean =>
    walk.withAllowed ? pairing.compares(a, b, code) : pairing.reports(a, b, code);
  const isAllOverlaps = pairing.goesByDepth && rule.gap === 0;
  let budget = walk.budget ?? Infinity;
  const consider: Consider = (a, b) => {
    if (budget-- <= 0) return false;
    const code = isAllOverlaps ? 'overlap' : pairing.codeOf(a, b, boxAt(boxes, a), boxAt(boxes, b));
    if (!code || pairing.areRelated(a, b)) return true;
    return !isReported(profiles.of(a), profiles.of(b), code) || walk.visit(a, b, code);
  };

  // A pile that is excused as a whole is left out, rather than filtered pair by pair.
  const anyone = profiles.all.length > 0 ? commonProfile(profiles.all) : undefined;
  const takesPart = profiles.all.map(
    (own) => anyone !== undefined && codes.some((code) => isReported(own, anyone, code)),
  );
  const joinedAbove = rule.overlapAbove - rule.gap;
  return (
    joinGroups(pairing, takesPart, joinedAbove, consider) &&
    searchWideGaps(pairing, index, joinedAbove, consider)
  );
}

function joinGroups(
  { rects, profiles, collisions }: Pairing,
  takesPart: readonly boolean[],
  deeperThan: number,
  consider: Consider,
): boolean {
  const { boxes } = rects;
  const groupCount = new Set(profiles.all.map(({ layer = 0 }) => collisions.groupOfLayer(layer)))
    .size;
  if (groupCount <= 1 && takesPart.every(Boolean)) {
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
 * The pairs that are too far apart for the join, but not for a `gap` line. Widening the join for
 * one door's sake would make it slow for all, so the rarer word of each line looks around itself.
 */
function searchWideGaps(
  { rects, words, profiles, collisions }: Pairing,
  index: () => BoxIndex,
  joinedAbove: number,
  consider: Consider,
): boolean {
  const wide = words.gaps.filter(({ gap }) => gap > 0 && -gap < joinedAbove);
  if (wide.length === 0) return true;
  const byWord = profiles.byWord();
  const counts = new Map(
    [...byWord].map(([word, some]) => [word, some.reduce((n, it) => n + profiles.counts[it], 0)]),
  );
  const reachOfWord = new Map<number, number>();
  for (const { words: pair, gap } of wide) {
    const rarer = pair[Number((counts.get(pair[1]) ?? 0) < (counts.get(pair[0]) ?? 0))];
    reachOfWord.set(rarer, Math.max(gap, reachOfWord.get(rarer) ?? 0));
  }
  const reaches = profiles.all.map((own) =>
    own.words.reduce((most, word) => Math.max(most, reachOfWord.get(word) ?? 0), 0),
  );

  for (let n = 0; n < rects.count; n++) {
    const reach = reaches[profiles.indexOf(n)];
    if (reach === 0 || !rects.hasBox(n)) continue;
    const box = rects.box(n);
    const visit = (other: number): boolean => {
      if (other > n) return consider(n, other);
      const theirs = reaches[profiles.indexOf(other)];
      const wasFoundByOther = theirs > 0 && depth(box, rects.box(other)) > -theirs;
      return wasFoundByOther || consider(other, n);
    };
    const group = collisions.groupOf(n);
    if (!index().search({ box, deeperThan: -reach, atMost: joinedAbove, group, visit }))
      return false;
  }
  return true;
}
