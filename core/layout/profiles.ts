import type { RectTable } from '../model/rect-table';
import { OPTION_CHOICES } from '../syntax/grammar';
import { NO_OPTIONS, type RectOptions } from '../syntax/rect-columns';
import type { Ignorable } from '../syntax/statements';
import { STAR, type Allows, type AllowWord } from './allows';
import type { Layers } from './layers';
import type { Nesting } from './nesting';

/** All that decides, beside its box and its parent, whether a rectangle is reported with another. */
export interface Profile {
  /** Undefined only where one profile stands for many. */
  readonly layer: number | undefined;
  /** The `allow` words that it matches. */
  readonly words: readonly AllowWord[];
  readonly ignores: readonly Ignorable[];
}

/** Sorts rectangles by profile. There are usually a handful, however many rectangles there are. */
export class Profiles {
  readonly all: Profile[] = [];
  /** How many rectangles have each. */
  readonly counts: number[] = [];
  /** Equal keys mean equal profiles, also in another version with the same `allow` lines. */
  readonly byKey = new Map<string, number>();
  private readonly profileOfRect: Int32Array | undefined;

  constructor(
    rects: RectTable,
    private readonly layers: Layers,
    private readonly allows: Allows,
    nesting: Nesting | undefined,
  ) {
    const named = new Map<number, AllowWord>();
    for (const [name, word] of allows.words) {
      for (const n of rects.names.all(name)) named.set(n, word);
    }
    if (named.size === 0 && !rects.mayHaveOptions && layers.all.length === 1) {
      this.counts[this.intern(0, NO_OPTIONS, undefined)] = rects.count;
      return;
    }

    this.profileOfRect = new Int32Array(rects.count);
    // Rectangles share their options objects, which saves making a key for each of them.
    let seen = new Map<RectOptions, number>();
    for (let n = 0; n < rects.count; n++) {
      const layer = layers.of(n);
      if (n > 0 && layer !== layers.of(n - 1)) seen = new Map();
      const own = rects.options(n);
      const options = nesting?.misplaced.has(n) ? { ...own, ignores: OPTION_CHOICES.ignore } : own;
      const word = named.get(n);
      let profile = word === undefined ? seen.get(options) : this.intern(layer, options, word);
      if (profile === undefined) seen.set(options, (profile = this.intern(layer, options, word)));
      this.profileOfRect[n] = profile;
      this.counts[profile]++;
    }
  }

  /** The index in `all` of a rectangle's profile. */
  indexOf(n: number): number {
    return this.profileOfRect?.[n] ?? 0;
  }

  of(n: number): Profile {
    return this.all[this.indexOf(n)];
  }

  private intern(layer: number, options: RectOptions, nameWord: AllowWord | undefined): number {
    const matched = new Set([STAR, nameWord ?? STAR]);
    for (const text of [this.layers.all[layer].name, ...options.tags]) {
      if (text !== undefined) matched.add(this.allows.words.get(text) ?? STAR);
    }
    const words = [...matched];
    const key = `${layer} ${words.join()} ${options.ignores.join()}`;
    const known = this.byKey.get(key);
    if (known !== undefined) return known;
    this.byKey.set(key, this.all.length);
    this.counts.push(0);
    return this.all.push({ layer, words, ignores: options.ignores }) - 1;
  }
}

/** A profile that is reported with whatever any of these is: it has only what they all have. */
export function commonProfile(profiles: readonly Profile[]): Profile {
  return profiles.reduce((a, b) => ({
    layer: a.layer === b.layer ? a.layer : undefined,
    words: a.words.filter((word) => b.words.includes(word)),
    ignores: a.ignores.filter((code) => b.ignores.includes(code)),
  }));
}
