import type { Exact } from '../../geometry';
import { memoize } from '../../memoize';
import { selectorsOf, type Rules, type Selector, type SelectorPair } from '../../scene';

/** A rule's selector, as a number. */
export type SelectorId = number;

export type IdPair = readonly [SelectorId, SelectorId];

/** `*`, which every rectangle matches. */
export const STAR: SelectorId = 0;

/** A scene's rules, indexed by the selectors that rectangles match. */
export class SelectorRules {
  /** Built once for rules that many scenes share. */
  static readonly of = memoize((rules: Rules) => new SelectorRules(rules));

  /** All the selectors but `*`. */
  readonly ids = new Map<string, SelectorId>();
  readonly allows: readonly IdPair[];
  readonly collisions: readonly IdPair[];
  readonly covers: readonly IdPair[];
  readonly gaps: readonly { readonly selectors: IdPair; readonly gap: Exact }[];
  readonly grids: readonly { readonly selector: SelectorId; width: Exact; height: Exact }[];
  readonly skips: ReadonlySet<SelectorId>;
  private readonly allowIndex: PairIndex;
  private readonly gapIndex: PairIndex;
  /** For each selector, the widest gap that any rule requires of it. */
  private readonly widest = new Map<SelectorId, Exact>();

  private constructor(rules: Rules) {
    for (const selector of selectorsOf(rules)) {
      if (selector !== null && !this.ids.has(selector)) this.ids.set(selector, this.ids.size + 1);
    }
    const idOf = (selector: Selector): SelectorId =>
      selector === null ? STAR : (this.ids.get(selector) ?? STAR);
    const idsOf = ([a, b]: SelectorPair): IdPair => [idOf(a), idOf(b)];
    this.allows = rules.allows.map(idsOf);
    this.collisions = rules.collisions.map(idsOf);
    this.covers = rules.covers.map(idsOf);
    this.gaps = rules.gaps.map(({ selectors, gap }) => ({ selectors: idsOf(selectors), gap }));
    this.grids = rules.grids.map(({ selectors, width, height }) => ({
      selector: idOf(selectors[0]),
      width,
      height,
    }));
    this.skips = new Set(rules.skips.map(idOf));
    this.allowIndex = new PairIndex(this.allows);
    this.gapIndex = new PairIndex(this.gaps.map(({ selectors }) => selectors));
    for (const { selectors, gap } of this.gaps) {
      for (const id of selectors) this.widest.set(id, Math.max(gap, this.widest.get(id) ?? 0));
    }
  }

  /** Equal for two sets of rules that treat the same selector ids alike. */
  get key(): string {
    return JSON.stringify([this.allows, this.collisions, this.covers, this.gaps, this.grids]);
  }

  /** Whether an `allow` covers two rectangles, given the selectors that each matches. */
  allow(some: readonly SelectorId[], others: readonly SelectorId[]): boolean {
    return this.allows.length > 0 && this.allowIndex.last(some, others) >= 0;
  }

  /** Returns the gap of the last `gap` rule that matches two rectangles, if one does. */
  gapBetween(some: readonly SelectorId[], others: readonly SelectorId[]): Exact | undefined {
    const last = this.gaps.length > 0 ? this.gapIndex.last(some, others) : -1;
    return last < 0 ? undefined : this.gaps[last].gap;
  }

  /** Returns the selectors that some `gap` rule pairs with this one. */
  gapPartnersOf(selector: SelectorId): Iterable<SelectorId> {
    return this.gapIndex.partnersOf(selector);
  }

  widestGap(selectors: readonly SelectorId[]): Exact {
    return selectors.reduce((widest, id) => Math.max(widest, this.widest.get(id) ?? 0), 0);
  }
}

/** Finds rules by their two selectors, in either order. */
export class PairIndex {
  private readonly lastRule = new Map<SelectorId, Map<SelectorId, number>>();

  constructor(pairs: readonly IdPair[]) {
    const note = (selector: SelectorId, other: SelectorId, rule: number): void => {
      const partners = this.lastRule.get(selector) ?? new Map<SelectorId, number>();
      this.lastRule.set(selector, partners.set(other, rule));
    };
    pairs.forEach(([a, b], rule) => {
      note(a, b, rule);
      note(b, a, rule);
    });
  }

  partnersOf(selector: SelectorId): Iterable<SelectorId> {
    return this.lastRule.get(selector)?.keys() ?? [];
  }

  /** Returns the last rule that has a selector from each list, or -1. */
  last(some: readonly SelectorId[], others: readonly SelectorId[]): number {
    let last = -1;
    for (const selector of some) {
      const partners = this.lastRule.get(selector);
      if (!partners) continue;
      for (const other of others) last = Math.max(last, partners.get(other) ?? -1);
    }
    return last;
  }
}
