import { listIn } from '../geometry/list-in';
import { NO_TRAITS, type Ignorable, type RectTraits, type Scene } from '../scene';
import { MISPLACED, ownWordsOf } from './own-words';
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

    const column = (this.column = new Int32Array(rects.count));
    // Most rectangles have no word of their own, and then their layer and traits say it all.
    const seen = layers.all.map((): Map<string, number> | undefined => undefined);
    const profileOf = (layer: number, traits: RectTraits, words?: readonly WordId[]): number => {
      if (words) return this.intern(layer, traits, words);
      const seenHere = (seen[layer] ??= new Map<string, number>());
      let profile = seenHere.get(traits.key);
      if (profile === undefined)
        seenHere.set(traits.key, (profile = this.intern(layer, traits, [])));
      return profile;
    };
    let [lastLayer, lastTraits, lastOwn, profile] = [-1, NO_TRAITS, 0, 0];
    for (const { block, first, end, shift } of rects.runs) {
      for (let n = first; n < end; n++) {
        const layer = layers.of(n);
        const traits = block.traits(n + shift);
        const list = own?.column[n] ?? 0;
        if (layer !== lastLayer || traits !== lastTraits || list !== lastOwn) {
          profile = profileOf(layer, traits, own?.lists[list]);
          lastLayer = layer;
          lastTraits = traits;
          lastOwn = list;
        }
        column[n] = profile;
        this.counts[profile]++;
      }
    }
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
