import type { Exact } from '../../geometry';
import { selectorsOf, type Rules, type Selector, type SelectorPair } from '../../scene';

/** A word of a rule, as a number. */
export type WordId = number;

export type IdPair = readonly [WordId, WordId];

/** `*`, which every rectangle matches. */
export const STAR: WordId = 0;

/** A scene's `allow`, `gap` and `skip` rules, for looking up by the words that rectangles match. */
export class WordRules {
  /** All the words but `*`. */
  readonly ids = new Map<string, WordId>();
  readonly allows: readonly IdPair[];
  readonly gaps: readonly { readonly words: IdPair; readonly gap: Exact }[];
  readonly skips: ReadonlySet<WordId>;
  private readonly allowIndex: PairIndex;
  private readonly gapIndex: PairIndex;
  /** By word, the widest gap that any rule asks of it. */
  private readonly widest = new Map<WordId, Exact>();

  private constructor(rules: Rules) {
    const { allows, gaps, skips } = rules;
    const idsOf = ([a, b]: SelectorPair): IdPair => [this.idOf(a), this.idOf(b)];
    this.allows = allows.map(idsOf);
    this.gaps = gaps.map(({ words, gap }) => ({ words: idsOf(words), gap }));
    this.skips = new Set(skips.map((word) => this.idOf(word)));
    for (const word of selectorsOf(rules)) this.idOf(word);
    this.allowIndex = new PairIndex(this.allows);
    this.gapIndex = new PairIndex(this.gaps.map(({ words }) => words));
    for (const { words, gap } of this.gaps) {
      for (const word of words) this.widest.set(word, Math.max(gap, this.widest.get(word) ?? 0));
    }
  }

  private static readonly known = new WeakMap<Rules, WordRules>();

  /** Made once for rules that many scenes share. */
  static of(rules: Rules): WordRules {
    const made = WordRules.known.get(rules) ?? new WordRules(rules);
    WordRules.known.set(rules, made);
    return made;
  }

  /** Whether some `allow` covers two rectangles, given the words that each matches. */
  allow(some: readonly WordId[], others: readonly WordId[]): boolean {
    return this.allows.length > 0 && this.allowIndex.last(some, others) >= 0;
  }

  /** What the last `gap` that matches two rectangles asks for, if one does. */
  gapBetween(some: readonly WordId[], others: readonly WordId[]): Exact | undefined {
    const last = this.gaps.length > 0 ? this.gapIndex.last(some, others) : -1;
    return last < 0 ? undefined : this.gaps[last].gap;
  }

  widestGap(words: readonly WordId[]): Exact {
    return words.reduce((widest, word) => Math.max(widest, this.widest.get(word) ?? 0), 0);
  }

  private idOf(word: Selector): WordId {
    if (word === null) return STAR;
    const id = this.ids.get(word) ?? this.ids.size + 1;
    this.ids.set(word, id);
    return id;
  }
}

/** Finds rules by their two words, in either order. */
class PairIndex {
  private readonly lastRule = new Map<WordId, Map<WordId, number>>();

  constructor(pairs: readonly IdPair[]) {
    const note = (word: WordId, other: WordId, rule: number): void => {
      const partners = this.lastRule.get(word) ?? new Map<WordId, number>();
      this.lastRule.set(word, partners.set(other, rule));
    };
    pairs.forEach(([a, b], rule) => {
      note(a, b, rule);
      note(b, a, rule);
    });
  }

  /** The last rule with a word from each list, or -1. */
  last(some: readonly WordId[], others: readonly WordId[]): number {
    let last = -1;
    for (const word of some) {
      const partners = this.lastRule.get(word);
      if (!partners) continue;
      for (const other of others) last = Math.max(last, partners.get(other) ?? -1);
    }
    return last;
  }
}
