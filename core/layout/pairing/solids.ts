import type { Exact } from '../../geometry';
import type { Pairing } from './pairing';
import type { Profile } from './profiles';
import { PairIndex, type SelectorId } from './selector-rules';

type Words = readonly string[];

/** Applies a scene's rules to the solid cells of its tile layers. `*` does not match a cell. */
export class Solids {
  private readonly collisions: PairIndex;
  private readonly knownSelectors = new Map<Words, readonly SelectorId[]>();

  constructor(private readonly pairing: Pairing) {
    this.collisions = new PairIndex(pairing.selectors.collisions);
  }

  /** Returns the selectors that a cell with these words matches, or none if it is skipped. */
  selectorsOf(words: Words): readonly SelectorId[] {
    let selectors = this.knownSelectors.get(words);
    if (!selectors) {
      const { ids, skips } = this.pairing.selectors;
      const matched = words.flatMap((word) => ids.get(word) ?? []);
      selectors = matched.some((it) => skips.has(it)) ? [] : matched;
      this.knownSelectors.set(words, selectors);
    }
    return selectors;
  }

  /** Whether such a rectangle is reported for overlapping such a cell. */
  reportsOverlap(own: Profile, words: Words): boolean {
    return !own.ignores.includes('overlap') && this.compares(own, words);
  }

  /** Returns the gap that such a rectangle must keep from such a cell, or 0. */
  gapFrom(own: Profile, words: Words): Exact {
    if (own.ignores.includes('too-close') || !this.compares(own, words)) return 0;
    const { selectors, rule } = this.pairing;
    return selectors.gapBetween(own.selectors, this.selectorsOf(words)) ?? rule.gap;
  }

  private compares(own: Profile, words: Words): boolean {
    const cell = this.selectorsOf(words);
    return (
      this.collisions.last(own.selectors, cell) >= 0 &&
      !this.pairing.selectors.allow(own.selectors, cell)
    );
  }
}
