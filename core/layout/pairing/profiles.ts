import { listIn } from '../../geometry';
import {
  IGNORABLE_CODES,
  NO_TRAITS,
  type Ignorable,
  type RectRun,
  type RectTraits,
  type Scene,
} from '../../scene';
import { traitIdsOf } from './trait-ids';
import { MISPLACED, ownSelectorsOf, type OwnSelectors } from './own-selectors';
import { STAR, type SelectorId, type SelectorRules } from './selector-rules';

/** Everything that the rules know about a rectangle, apart from its geometry and its parent. */
export interface Profile {
  /** Undefined only where one profile stands for many. */
  readonly layer: number | undefined;
  /** The selectors of the rules that it matches. */
  readonly selectors: readonly SelectorId[];
  /** The selectors that are the rectangle's own name or id. */
  readonly own: readonly SelectorId[];
  readonly ignores: readonly Ignorable[];
  /** It is left out of every check, by a `skip` rule or because its parent is unknown. */
  readonly isSkipped: boolean;
  /** Whether this profile holds only what several profiles have in common. */
  readonly standsForMany: boolean;
}

/** Sorts rectangles by profile. There are usually a handful, however many rectangles there are. */
export class Profiles {
  readonly all: Profile[] = [];
  /** How many rectangles have each. */
  readonly counts: number[] = [];
  /** Equal keys mean equal profiles, also in another version with the same rules. */
  readonly byKey = new Map<string, number>();
  /** By rectangle, the index in `all`. Undefined if there is just one. */
  readonly column: Int32Array | undefined;
  private readonly byLayerAndTraits: (Map<string, number> | undefined)[] = [];
  private knownMatches: Map<SelectorId, number[]> | undefined;
  private knownMembers: number[][] | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly rules: SelectorRules,
  ) {
    const { rects, layers } = scene;
    const own = ownSelectorsOf(scene, rules);
    if (!own && !rects.mayHaveTraits && !layers.column) {
      this.counts[this.intern(0, NO_TRAITS, [])] = rects.count;
      return;
    }

    this.column = new Int32Array(rects.count);
    for (const run of rects.runs) this.sortRun(run, this.column, own);
  }

  /** The index in `all` of a rectangle's profile. */
  indexOf(n: number): number {
    return this.column?.[n] ?? 0;
  }

  of(n: number): Profile {
    return this.all[this.indexOf(n)];
  }

  /** For each profile, the rectangles that have it. */
  get members(): readonly (readonly number[])[] {
    if (this.knownMembers) return this.knownMembers;
    const members = this.all.map((): number[] => []);
    for (let n = 0; n < this.scene.rects.count; n++) members[this.indexOf(n)].push(n);
    return (this.knownMembers = members);
  }

  /** Returns the indexes of the profiles that match a selector. */
  matching(selector: SelectorId): readonly number[] {
    if (!this.knownMatches) {
      const matches = (this.knownMatches = new Map<SelectorId, number[]>());
      this.all.forEach(({ selectors }, profile) => {
        for (const it of selectors) listIn(matches, it).push(profile);
      });
    }
    return this.knownMatches.get(selector) ?? [];
  }

  private sortRun(
    { block, first, end, shift }: RectRun,
    column: Int32Array,
    own?: OwnSelectors,
  ): void {
    const { counts } = this;
    const layerOf = this.scene.layers.column;
    const ownOf = own?.column;
    const { kinds, kindOf } = traitIdsOf(block);
    // A stretch has one layer and the same own selectors, so each kind in it has one profile.
    for (let n = first; n < end;) {
      const layer = layerOf ? layerOf[n] : 0;
      const list = ownOf ? ownOf[n] : 0;
      const known: (number | undefined)[] = [];
      do {
        const kind = kindOf[n + shift];
        const profile = (known[kind] ??= this.profileOf(layer, kinds[kind], own?.lists[list]));
        column[n++] = profile;
        counts[profile]++;
      } while (n < end && (!layerOf || layerOf[n] === layer) && (!ownOf || ownOf[n] === list));
    }
  }

  /** Most rectangles have no selector of their own, so their layer and traits decide. */
  private profileOf(
    layer: number,
    traits: RectTraits,
    ownSelectors?: readonly SelectorId[],
  ): number {
    if (ownSelectors) return this.intern(layer, traits, ownSelectors);
    // Tags make no difference until a rule has a selector.
    if (this.rules.ids.size === 0 && traits.ignores.length === 0) traits = NO_TRAITS;
    const seen = (this.byLayerAndTraits[layer] ??= new Map<string, number>());
    let profile = seen.get(traits.key);
    if (profile === undefined) seen.set(traits.key, (profile = this.intern(layer, traits, [])));
    return profile;
  }

  private intern(layer: number, traits: RectTraits, ownSelectors: readonly SelectorId[]): number {
    const { ids, skips } = this.rules;
    const selectors = [STAR];
    const shared = ids.size > 0 ? [this.scene.layers.all[layer].name, ...traits.tags] : [];
    for (const selector of [
      ...ownSelectors,
      ...shared.map((text) => text !== undefined && ids.get(text)),
    ]) {
      if (selector && selector !== MISPLACED && !selectors.includes(selector))
        selectors.push(selector);
    }
    const isSkipped =
      ownSelectors.includes(MISPLACED) || selectors.some((selector) => skips.has(selector));
    const ignores = isSkipped ? IGNORABLE_CODES : traits.ignores;
    const key = `${layer} ${selectors.join()} ${ownSelectors.length} ${ignores.join()} ${isSkipped}`;
    const known = this.byKey.get(key);
    if (known !== undefined) return known;
    this.byKey.set(key, this.all.length);
    this.counts.push(0);
    return (
      this.all.push({
        layer,
        selectors,
        own: ownSelectors,
        ignores,
        isSkipped,
        standsForMany: false,
      }) - 1
    );
  }
}

/** Returns a profile with only what these all have, which is reported with whatever any of them is. */
export function commonProfile(profiles: readonly Profile[]): Profile {
  return profiles.reduce((a, b) => ({
    layer: a.layer === b.layer ? a.layer : undefined,
    selectors: a.selectors.filter((selector) => b.selectors.includes(selector)),
    ignores: a.ignores.filter((code) => b.ignores.includes(code)),
    own: [],
    isSkipped: a.isSkipped && b.isSkipped,
    standsForMany: true,
  }));
}
