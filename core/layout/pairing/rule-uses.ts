// Whether each `allow` and `gap` rule has any effect.
import { GONE, type BoxChanges } from '../../geometry';
import type { Pairing } from './pairing';
import type { Partners } from '../reporting/partners';
import type { IdPair, WordId } from './word-rules';

/** Up to this many rectangles with a word are tried one by one, which beats any search. */
const FEW = 8;

type Use = readonly [number, number] | undefined;

/** For each `allow` rule, one pair that it excuses, or undefined if it is unused. */
export type AllowUses = readonly Use[];

/** With the uses of an earlier version, it looks only where the changes could matter. */
export function findAllowUses(
  pairing: Pairing,
  partners: () => Partners,
  earlier?: { readonly uses: AllowUses; readonly changes: BoxChanges },
): AllowUses {
  const { rects, profiles } = pairing;
  const membersOf = membersOfWords(pairing);
  const isExcused = (a: number, b: number): boolean => {
    const code = pairing.codeOf(a, b, rects.box(a), rects.box(b));
    return (
      !!code && !pairing.areRelated(a, b) && pairing.compares(profiles.of(a), profiles.of(b), code)
    );
  };
  const partnerOf = (n: number, word: WordId, others?: readonly number[]): number | undefined => {
    if (others && others.length <= FEW) return others.find((other) => isExcused(n, other));
    return pairing.codes.reduce<number | undefined>(
      (found, code) => found ?? partners().findExcused(n, code, word),
      undefined,
    );
  };
  const pairAmong = (some: readonly number[], word: WordId, others?: readonly number[]): Use => {
    for (const n of some) {
      const partner = rects.hasBox(n) ? partnerOf(n, word, others) : undefined;
      if (partner !== undefined) return [n, partner];
    }
    return undefined;
  };

  const useOf = ([a, b]: IdPair, rule: number): Use => {
    if (earlier) {
      const { changes } = earlier;
      const use = earlier.uses[rule];
      const addedWith = (word: WordId): number[] =>
        changes.added.filter((n) => profiles.of(n).words.includes(word));
      if (!use) return pairAmong(addedWith(a), b) ?? pairAmong(addedWith(b), a);
      const [one, other] = use.map((old) => changes.renumber(old));
      if (one !== GONE && other !== GONE) return [one, other];
    }
    const [withA, withB] = [membersOf(a), membersOf(b)];
    return withA.length <= withB.length ? pairAmong(withA, b, withB) : pairAmong(withB, a, withA);
  };

  const known = new Map<string, Use>();
  return pairing.words.allows.map((words, rule) => {
    const key = words.join();
    if (!known.has(key)) known.set(key, useOf(words, rule));
    return known.get(key);
  });
}

/** The `allow` rules, by index, that are sure to excuse nothing. */
export function unusedAllows(pairing: Pairing, uses: AllowUses): number[] {
  const unused = [...uses.keys()].filter((rule) => !uses[rule]);
  if (unused.length === 0) return [];
  const doubtful = wordsOfWrongLines(pairing);
  const { allows } = pairing.words;
  return unused.filter((rule) => !allows[rule].some((word) => doubtful.has(word)));
}

/** The `gap` rules, by index, whose two words are only on layers that are never compared. */
export function idleGaps({ words, profiles, collisions }: Pairing): number[] {
  if (words.gaps.length === 0) return [];
  const layersOfWord = new Map(
    [...profiles.byWord()].map(([word, some]) => [
      word,
      new Set(some.map((profile) => profiles.all[profile].layer ?? 0)),
    ]),
  );
  return [...words.gaps.keys()].filter((rule) => {
    const [some, others] = words.gaps[rule].words.map((word) => layersOfWord.get(word));
    if (!some || !others) return false;
    const [fewer, more] = some.size <= others.size ? [some, others] : [others, some];
    return ![...fewer].some((layer) => collisions.comparedWith(layer).some((it) => more.has(it)));
  });
}

/** The words of the rules that some rectangle matches, or that name a layer. */
export function matchedWords({ words, profiles, scene }: Pairing): Set<string> {
  const matched = new Set(profiles.all.flatMap((profile) => profile.words));
  const isMatched = ([word, id]: [string, WordId]): boolean =>
    matched.has(id) || scene.layers.find(word) !== undefined;
  return new Set([...words.ids].filter(isMatched).map(([word]) => word));
}

/** A rectangle whose line is being typed may well be the one that an `allow` is for. */
function wordsOfWrongLines({ rects, profiles, scene }: Pairing): Set<WordId> {
  const words = new Set<WordId>();
  for (let n = 0; n < rects.count; n++) {
    if (rects.hasBox(n) && !scene.misplaced?.has(n)) continue;
    for (const word of profiles.of(n).words) words.add(word);
  }
  return words;
}

function membersOfWords({ profiles }: Pairing): (word: WordId) => readonly number[] {
  let byWord: Map<WordId, number[]> | undefined;
  const known = new Map<WordId, number[]>();
  return (word) => {
    byWord ??= profiles.byWord();
    const members =
      known.get(word) ?? byWord.get(word)?.flatMap((it) => profiles.members[it]) ?? [];
    known.set(word, members);
    return members;
  };
}
