import { listIn } from '../../geometry';
import { NO_TRAITS, type Ignorable, type RectRun, type RectTraits, type Scene } from '../../scene';
import { kindsOfTraits } from './kinds-of-traits';
import { MISPLACED, ownWordsOf, type OwnWords } from './own-words';
import { STAR, type WordId, type WordRules } from './word-rules';

/** All that decides, beside its box and its parent, whether a rectangle is reported with another. */
export interface Profile {
  /** Undefined only where one profile stands for many. */
  readonly layer: number | undefined;
  /** The words of the rules that it matches. */
  readonly words: readonly WordId[];
  readonly ignores: readonly Ignorable[];
  /** It has only what several profiles have in common. */
  readonly standsForMany: boolean;
}

const EVERYTHING: readonly Ignorable[] = [
  'overlap',
  'too-close',
  'out-of-bounds',
  'outside-parent',
  'covered',
  'off-grid',
];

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
  private knownMembers: number[][] | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly rules: WordRules,
  ) {
    const { rects, layers } = scene;
    const own = ownWordsOf(scene, rules);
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

  /** For each word that some rectangle matches, the profiles that have it. */
  byWord(): Map<WordId, number[]> {
    const byWord = new Map<WordId, number[]>();
    this.all.forEach(({ words }, profile) => {
      for (const word of words) listIn(byWord, word).push(profile);
    });
    return byWord;
  }

  private sortRun({ block, first, end, shift }: RectRun, column: Int32Array, own?: OwnWords): void {
    const { counts } = this;
    const layerOf = this.scene.layers.column;
    const ownOf = own?.column;
    const { kinds, kindOf } = kindsOfTraits(block);
    // A stretch has one layer and the same own words, so each kind in it has one profile.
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

  /** Most rectangles have no word of their own, and then their layer and traits say it all. */
  private profileOf(layer: number, traits: RectTraits, ownWords?: readonly WordId[]): number {
    if (ownWords) return this.intern(layer, traits, ownWords);
    // Tags tell nothing apart until a rule has a word.
    if (this.rules.ids.size === 0 && traits.ignores.length === 0) traits = NO_TRAITS;
    const seen = (this.byLayerAndTraits[layer] ??= new Map<string, number>());
    let profile = seen.get(traits.key);
    if (profile === undefined) seen.set(traits.key, (profile = this.intern(layer, traits, [])));
    return profile;
  }

  private intern(layer: number, traits: RectTraits, ownWords: readonly WordId[]): number {
    const { ids, skips } = this.rules;
    const words = [STAR];
    const shared = ids.size > 0 ? [this.scene.layers.all[layer].name, ...traits.tags] : [];
    for (const word of [
      ...ownWords,
      ...shared.map((text) => text !== undefined && ids.get(text)),
    ]) {
      if (word && word !== MISPLACED && !words.includes(word)) words.push(word);
    }
    const isLeftOut = ownWords.includes(MISPLACED) || words.some((word) => skips.has(word));
    const ignores = isLeftOut ? EVERYTHING : traits.ignores;
    const key = `${layer} ${words.join()} ${ignores.join()}`;
    const known = this.byKey.get(key);
    if (known !== undefined) return known;
    this.byKey.set(key, this.all.length);
    this.counts.push(0);
    return this.all.push({ layer, words, ignores, standsForMany: false }) - 1;
  }
}

/** A profile that is reported with whatever any of these is: it has only what they all have. */
export function commonProfile(profiles: readonly Profile[]): Profile {
  return profiles.reduce((a, b) => ({
    layer: a.layer === b.layer ? a.layer : undefined,
    words: a.words.filter((word) => b.words.includes(word)),
    ignores: a.ignores.filter((code) => b.ignores.includes(code)),
    standsForMany: true,
  }));
}
