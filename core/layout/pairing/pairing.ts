import { depth, sharesAtLeast, type Box, type Exact } from '../../geometry';
import type { OverlapRule, RectTable, Scene } from '../../scene';
import { Collisions } from './collisions';
import { Nesting } from './nesting';
import { Profiles, type Profile } from './profiles';
import { WordRules } from './word-rules';

/** The diagnostics that are about two rectangles. */
export type PairCode = 'overlap' | 'too-close';

/** Which pairs of a scene's rectangles matter, wherever they lie, and what each is called. */
export class Pairing {
  readonly rects: RectTable;
  readonly rule: OverlapRule;
  readonly words: WordRules;
  readonly collisions: Collisions;
  readonly nesting: Nesting | undefined;
  readonly profiles: Profiles;
  /** The widest gap that any pair is asked to keep. */
  readonly widestGap: Exact;
  /** The codes that its pairs can get. */
  readonly codes: readonly PairCode[];
  /** Whether a pair's depth tells its code, with no look at its share or at `gap` lines. */
  readonly goesByDepth: boolean;

  constructor(readonly scene: Scene) {
    const { overlap, gaps } = scene.rules;
    this.rects = scene.rects;
    this.rule = overlap;
    this.words = WordRules.of(scene.rules);
    this.collisions = new Collisions(scene);
    this.nesting = scene.parents && Nesting.of(scene.parents);
    this.profiles = new Profiles(scene, this.words);
    this.widestGap = gaps.reduce((widest, { gap }) => Math.max(widest, gap), overlap.gap);
    this.codes = this.widestGap > 0 ? ['overlap', 'too-close'] : ['overlap'];
    this.goesByDepth = gaps.length === 0 && overlap.iou === undefined;
  }

  gapBetween(a: Profile, b: Profile): Exact {
    return this.words.gapBetween(a.words, b.words) ?? this.rule.gap;
  }

  /** What two rectangles would be reported as at these boxes, if they are reported at all. */
  codeOf(a: number, b: number, boxA: Box, boxB: Box): PairCode | undefined {
    const { overlapAbove, iou } = this.rule;
    const deep = depth(boxA, boxB);
    if (deep > overlapAbove && (!iou || sharesAtLeast(boxA, boxB, iou))) return 'overlap';
    const gap = this.gapBetween(this.profiles.of(a), this.profiles.of(b));
    return gap > 0 && deep > -gap ? 'too-close' : undefined;
  }

  /** The depths among which such a rectangle's partners lie. */
  depthsOf(own: Profile, code: PairCode): { deeperThan: Exact; atMost?: Exact } {
    const { overlapAbove, iou, gap } = this.rule;
    if (code === 'overlap') return { deeperThan: overlapAbove };
    const deeperThan = -Math.max(gap, this.words.widestGap(own.words));
    return { deeperThan, atMost: iou ? undefined : overlapAbove };
  }

  /** Whether two such rectangles could get this diagnostic, were there no `allow` rules. */
  compares(a: Profile, b: Profile, code: PairCode): boolean {
    if (a.ignores.includes(code) || b.ignores.includes(code)) return false;
    if (code === 'too-close' && !b.standsForMany && this.gapBetween(a, b) === 0) return false;
    const { collisions } = this;
    return (
      a.layer === undefined || b.layer === undefined || collisions.areCompared(a.layer, b.layer)
    );
  }

  reports(a: Profile, b: Profile, code: PairCode): boolean {
    return this.compares(a, b, code) && !this.words.allow(a.words, b.words);
  }

  /** A rectangle is not compared with itself, its ancestors or its descendants. */
  areRelated(a: number, b: number): boolean {
    return a === b || (this.nesting?.areRelated(a, b) ?? false);
  }

  /** Whether two rectangles get this diagnostic, if their boxes call for it. */
  reportsPair(a: number, b: number, code: PairCode): boolean {
    return !this.areRelated(a, b) && this.reports(this.profiles.of(a), this.profiles.of(b), code);
  }
}
