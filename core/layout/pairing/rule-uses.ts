// Finds out whether each `allow` and `gap` rule has any effect.
import { GONE, type BoxChanges } from '../../geometry';
import type { Pairing } from './pairing';
import type { Partners } from '../search/partners';
import type { IdPair, SelectorId } from './selector-rules';

/** Up to this many rectangles with a selector are tried one by one, which beats any search. */
const FEW = 8;

type Use = readonly [number, number] | undefined;

/** For each `allow` rule, one pair that it allows, or undefined if it is unused. */
export type AllowUses = readonly Use[];

/** With the uses of an earlier version, it looks only where the changes could matter. */
export function findAllowUses(
  pairing: Pairing,
  partners: () => Partners,
  earlier?: { readonly uses: AllowUses; readonly changes: BoxChanges },
): AllowUses {
  const { rects, profiles } = pairing;
  const membersOf = membersBySelector(pairing);
  const isAllowed = (a: number, b: number): boolean => {
    const code = pairing.codeOf(a, b, rects.box(a), rects.box(b));
    return (
      !!code && !pairing.areRelated(a, b) && pairing.compares(profiles.of(a), profiles.of(b), code)
    );
  };
  const partnerOf = (
    n: number,
    selector: SelectorId,
    others?: readonly number[],
  ): number | undefined => {
    if (others && others.length <= FEW) return others.find((other) => isAllowed(n, other));
    return pairing.codes.reduce<number | undefined>(
      (found, code) => found ?? partners().findAllowed(n, code, selector),
      undefined,
    );
  };
  const pairAmong = (
    some: readonly number[],
    selector: SelectorId,
    others?: readonly number[],
  ): Use => {
    for (const n of some) {
      const partner = rects.hasBox(n) ? partnerOf(n, selector, others) : undefined;
      if (partner !== undefined) return [n, partner];
    }
    return undefined;
  };

  const useOf = ([a, b]: IdPair, rule: number): Use => {
    if (earlier) {
      const { changes } = earlier;
      const use = earlier.uses[rule];
      const addedWith = (selector: SelectorId): number[] =>
        changes.added.filter((n) => profiles.of(n).selectors.includes(selector));
      if (!use) return pairAmong(addedWith(a), b) ?? pairAmong(addedWith(b), a);
      const [one, other] = use.map((old) => changes.renumber(old));
      if (one !== GONE && other !== GONE) return [one, other];
    }
    const [withA, withB] = [membersOf(a), membersOf(b)];
    return withA.length <= withB.length ? pairAmong(withA, b, withB) : pairAmong(withB, a, withA);
  };

  const known = new Map<string, Use>();
  return pairing.selectors.allows.map((selectors, rule) => {
    const key = selectors.join();
    if (!known.has(key)) known.set(key, useOf(selectors, rule));
    return known.get(key);
  });
}

/** Returns the indexes of the `allow` rules that certainly have no effect. */
export function unusedAllows(pairing: Pairing, uses: AllowUses): number[] {
  const unused = [...uses.keys()].filter((rule) => !uses[rule]);
  if (unused.length === 0) return [];
  const { allows, covers } = pairing.selectors;
  const { profiles } = pairing;
  const uncertain = selectorsOfInvalidLines(pairing);
  // An `allow` with a rectangle's own name may be what keeps it from being `covered`.
  for (const subject of new Set(covers.map(([selector]) => selector))) {
    for (const profile of profiles.matching(subject)) {
      for (const selector of profiles.all[profile].own) uncertain.add(selector);
    }
  }
  return unused.filter((rule) => !allows[rule].some((selector) => uncertain.has(selector)));
}

/** Returns the indexes of the `gap` rules whose two sides are on layers that are never compared. */
export function idleGaps({ selectors, profiles, collisions }: Pairing): number[] {
  const known = new Map<SelectorId, Set<number>>();
  const layersOf = (selector: SelectorId): Set<number> => {
    const layers =
      known.get(selector) ??
      new Set(profiles.matching(selector).map((it) => profiles.all[it].layer ?? 0));
    known.set(selector, layers);
    return layers;
  };
  return [...selectors.gaps.keys()].filter((rule) => {
    const [fewer, more] = selectors.gaps[rule].selectors
      .map(layersOf)
      .sort((a, b) => a.size - b.size);
    const isCompared = (layer: number): boolean =>
      collisions.candidatesOf(layer).some((it) => more.has(it));
    return fewer.size > 0 && ![...fewer].some(isCompared);
  });
}

/** Returns the selectors that some rectangle matches, or that name a layer. */
export function matchedSelectors({ selectors, profiles, scene }: Pairing): Set<string> {
  const matched = new Set(profiles.all.flatMap((profile) => profile.selectors));
  const isMatched = ([selector, id]: [string, SelectorId]): boolean =>
    matched.has(id) || scene.layers.find(selector) !== undefined;
  return new Set([...selectors.ids].filter(isMatched).map(([selector]) => selector));
}

/** A rectangle whose line is being typed may be the one that an `allow` is meant for. */
function selectorsOfInvalidLines({ rects, profiles, scene }: Pairing): Set<SelectorId> {
  const selectors = new Set<SelectorId>();
  for (let n = 0; n < rects.count; n++) {
    if (rects.hasBox(n) && !scene.misplaced?.has(n)) continue;
    for (const selector of profiles.of(n).selectors) selectors.add(selector);
  }
  return selectors;
}

function membersBySelector({ profiles }: Pairing): (selector: SelectorId) => readonly number[] {
  const known = new Map<SelectorId, number[]>();
  return (selector) => {
    const members =
      known.get(selector) ?? profiles.matching(selector).flatMap((it) => profiles.members[it]);
    known.set(selector, members);
    return members;
  };
}
