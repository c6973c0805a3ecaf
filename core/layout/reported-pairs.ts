import { depth, pickBoxes } from '../geometry/box';
import { forEachPair } from '../geometry/pairs';
import { pairCodeAt, pairCodesOf, type PairCode } from './overlap-rule';
import type { Pairing } from './pairing';
import { commonProfile, type Profile } from './profiles';

export interface PairWalk {
  /** Also gives the pairs that an `allow` line covers. */
  readonly withAllowed?: boolean;
  /** Stops after looking at this many pairs, reported or not. */
  readonly budget?: number;
  /** Gets each pair once, with a < b. Gives false to stop. */
  readonly visit: (a: number, b: number, code: PairCode) => boolean;
}

/** All against all. False if it stopped early. */
export function forEachReportedPair(pairing: Pairing, walk: PairWalk): boolean {
  const { rects, rule, profiles } = pairing;
  const isReported = (a: Profile, b: Profile, code: PairCode): boolean =>
    walk.withAllowed ? pairing.compares(a, b, code) : pairing.reports(a, b, code);
  const hasGap = pairCodesOf(rule).length > 1;
  let budget = walk.budget ?? Infinity;
  const consider = (a: number, b: number): boolean => {
    if (budget-- <= 0) return false;
    const code = hasGap ? pairCodeAt(rule, depth(rects.box(a), rects.box(b))) : 'overlap';
    if (pairing.areRelated(a, b)) return true;
    return !isReported(profiles.of(a), profiles.of(b), code) || walk.visit(a, b, code);
  };

  // A pile that is excused as a whole is left out, rather than filtered pair by pair.
  const anyone = profiles.all.length > 0 ? commonProfile(profiles.all) : undefined;
  const takesPart = profiles.all.map(
    (own) => anyone && pairCodesOf(rule).some((code) => isReported(own, anyone, code)),
  );
  if (!pairing.layers.groups && takesPart.every(Boolean)) {
    return forEachPair(rects.boxes, rule.reportAbove, consider);
  }

  const groups = new Map<number, number[]>();
  for (let n = 0; n < rects.count; n++) {
    if (!takesPart[profiles.indexOf(n)]) continue;
    const members = groups.get(pairing.layers.groupOf(n));
    if (members) members.push(n);
    else groups.set(pairing.layers.groupOf(n), [n]);
  }
  return [...groups.values()].every((members) =>
    forEachPair(pickBoxes(rects.boxes, members), rule.reportAbove, (a, b) =>
      consider(members[a], members[b]),
    ),
  );
}
