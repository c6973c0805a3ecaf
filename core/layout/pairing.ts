import { byPlace, type Finding } from '../findings/finding';
import type { LayoutField } from '../model/field';
import type { RectTable } from '../model/rect-table';
import { UnknownNames } from '../model/unknown-names';
import { Allows, type AllowWord } from './allows';
import { Layers } from './layers';
import { Nesting } from './nesting';
import type { OverlapRule, PairCode } from './overlap-rule';
import { Profiles, type Profile } from './profiles';

/** Which pairs of a layout's rectangles matter, wherever they lie. */
export class Pairing {
  readonly rects: RectTable;
  readonly layers: Layers;
  readonly nesting: Nesting | undefined;
  readonly allows: Allows;
  readonly profiles: Profiles;
  /** The `allow` words that some rectangle has as its name or tag, or that name a layer. */
  readonly knownWords: ReadonlySet<AllowWord>;
  /** Unknown names and cycles. */
  readonly errors: readonly Finding[];

  constructor(
    readonly field: LayoutField,
    readonly rule: OverlapRule,
  ) {
    const unknown = new UnknownNames();
    this.rects = field.rects;
    this.layers = new Layers(field, unknown);
    this.nesting = Nesting.of(field, unknown);
    this.allows = new Allows(field);
    this.profiles = new Profiles(this.rects, this.layers, this.allows, this.nesting);
    this.knownWords = this.checkAllowWords(unknown);
    this.errors = unknown.errors.concat(this.nesting?.cycleErrors ?? []).sort(byPlace);
  }

  /** Whether two such rectangles would get this finding, were there no `allow` lines. */
  compares(a: Profile, b: Profile, code: PairCode): boolean {
    if (a.ignores.includes(code) || b.ignores.includes(code)) return false;
    return (
      a.layer === undefined || b.layer === undefined || this.layers.areCompared(a.layer, b.layer)
    );
  }

  reports(a: Profile, b: Profile, code: PairCode): boolean {
    return this.compares(a, b, code) && !this.allows.cover(a.words, b.words);
  }

  /** A rectangle is not compared with itself, its ancestors or its descendants. */
  areRelated(a: number, b: number): boolean {
    return a === b || (this.nesting?.areRelated(a, b) ?? false);
  }

  /** Whether two rectangles get this finding, if their depth calls for it. */
  reportsPair(a: number, b: number, code: PairCode): boolean {
    return !this.areRelated(a, b) && this.reports(this.profiles.of(a), this.profiles.of(b), code);
  }

  /** All that an `allow` line may name, with repeats. */
  *matchableWords(): Generator<string> {
    yield* this.layers.names();
    for (let n = 0; this.rects.mayHaveOptions && n < this.rects.count; n++) {
      yield* this.rects.options(n).tags;
    }
    yield* this.rects.names;
  }

  private checkAllowWords(unknown: UnknownNames): Set<AllowWord> {
    const known = new Set(this.profiles.all.flatMap((profile) => profile.words));
    for (const { line, statement, words } of this.allows.lines) {
      statement.words.forEach(({ value, start, end }, side) => {
        if (value === undefined || this.layers.find(value) !== undefined) known.add(words[side]);
        else if (!known.has(words[side])) {
          const name = { value, start, end };
          unknown.add(line, name, 'rectangle, tag or layer', () => this.matchableWords());
        }
      });
    }
    return known;
  }
}
