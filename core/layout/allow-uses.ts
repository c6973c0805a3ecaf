import { finding, type Finding } from '../findings/finding';
import { GONE } from '../geometry/box-index';
import type { Allow, AllowWord } from './allows';
import type { LayoutChanges } from './changes';
import { pairCodesOf } from './overlap-rule';
import type { Pairing } from './pairing';
import type { Partners } from './partners';

/** For each `allow` line, one pair that it excuses, or undefined if it is unused. */
export type AllowUses = readonly (readonly [number, number] | undefined)[];

/** With the uses of an earlier version, it looks only where the changes could matter. */
export function findAllowUses(
  pairing: Pairing,
  partners: () => Partners,
  earlier?: { readonly uses: AllowUses; readonly changes: LayoutChanges },
): AllowUses {
  let members: Map<AllowWord, number[]> | undefined;
  const pairAmong = (numbers: readonly number[], word: AllowWord): [number, number] | undefined => {
    for (const n of numbers) {
      if (!pairing.rects.hasBox(n)) continue;
      for (const code of pairCodesOf(pairing.rule)) {
        const partner = partners().findExcused(n, code, word);
        if (partner !== undefined) return [n, partner];
      }
    }
    return undefined;
  };

  return pairing.allows.lines.map(({ words: [a, b] }, line) => {
    if (earlier) {
      const { added, renumbered } = earlier.changes;
      const use = earlier.uses[line];
      if (!use) {
        const addedWith = (word: AllowWord): number[] =>
          added.filter((n) => pairing.profiles.of(n).words.includes(word));
        return pairAmong(addedWith(a), b) ?? pairAmong(addedWith(b), a);
      }
      if (use.every((old) => renumbered[old] !== GONE)) {
        return [renumbered[use[0]], renumbered[use[1]]];
      }
    }
    members ??= membersOfWords(pairing);
    const [withA, withB] = [members.get(a) ?? [], members.get(b) ?? []];
    return withA.length <= withB.length ? pairAmong(withA, b) : pairAmong(withB, a);
  });
}

export function unusedAllowFindings(pairing: Pairing, uses: AllowUses): Finding[] {
  const unused = pairing.allows.lines.filter((_, line) => !uses[line]);
  if (unused.length === 0) return [];
  const doubtful = wordsOfWrongLines(pairing);
  const isSure = (word: AllowWord): boolean => pairing.knownWords.has(word) && !doubtful.has(word);
  return unused.filter(({ words }) => words.every(isSure)).map(unusedAllowFinding);
}

function unusedAllowFinding({ line, statement }: Allow): Finding {
  const place = { line, start: statement.keyword.start, end: statement.words[1].end };
  return finding(
    'unused-allow',
    place,
    'This allow is not needed: it matches no pair that would be reported.',
  );
}

/** A rectangle whose line is being typed may well be the one that an `allow` is for. */
function wordsOfWrongLines({ rects, profiles, nesting }: Pairing): Set<AllowWord> {
  const words = new Set<AllowWord>();
  for (let n = 0; n < rects.count; n++) {
    if (rects.hasBox(n) && !nesting?.misplaced.has(n)) continue;
    for (const word of profiles.of(n).words) words.add(word);
  }
  return words;
}

function membersOfWords({ rects, profiles }: Pairing): Map<AllowWord, number[]> {
  const members = new Map<AllowWord, number[]>();
  for (let n = 0; n < rects.count; n++) {
    for (const word of profiles.of(n).words) {
      const numbers = members.get(word);
      if (numbers) numbers.push(n);
      else members.set(word, [n]);
    }
  }
  return members;
}
