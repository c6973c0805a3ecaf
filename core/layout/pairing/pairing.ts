import { depth, ONE, hasIouAtLeast, TOUCHING, type Box, type Exact } from '../../geometry';
import {
  boxShape,
  shapeDistance,
  shapeIou,
  shapesOverlap,
  translateShape,
  type Shape,
} from '../../shapes';
import type { OverlapRule, RectTable, Scene } from '../../scene';
import { Collisions } from './collisions';
import { Nesting } from './nesting';
import { Profiles, type Profile } from './profiles';
import { SelectorRules } from './selector-rules';

/** The two ways in which a pair of rectangles can break the rules. */
export type PairCode = 'overlap' | 'too-close';

/** The areas of shapes are rounded, so an IoU this near to the threshold reaches it. */
const IOU_ROUNDING = 1e-9;

/** Applies a scene's rules to pairs: which are compared, and what a given pair of boxes is. */
export class Pairing {
  readonly rects: RectTable;
  readonly rule: OverlapRule;
  readonly selectors: SelectorRules;
  readonly collisions: Collisions;
  readonly nesting: Nesting | undefined;
  readonly profiles: Profiles;
  /** The widest gap that any pair must keep. */
  readonly widestGap: Exact;
  /** The codes that its pairs can get. */
  readonly codes: readonly PairCode[];
  /** Two rectangles can only overlap if the depth of their boxes is above this. */
  readonly candidatesAbove: Exact;
  /** Whether a pair's depth alone decides its code, with no shapes, `iou=` or `gap` lines. */
  readonly goesByDepth: boolean;

  constructor(readonly scene: Scene) {
    const { rects, rules } = scene;
    const { overlap, gaps } = rules;
    this.rects = rects;
    this.rule = overlap;
    this.selectors = SelectorRules.of(rules);
    this.nesting = scene.parents && Nesting.of(scene.parents);
    this.profiles = new Profiles(scene, this.selectors);
    this.collisions = new Collisions(scene, this.selectors, this.profiles);
    this.widestGap = gaps.reduce((widest, { gap }) => Math.max(widest, gap), overlap.gap);
    this.codes = this.widestGap > 0 ? ['overlap', 'too-close'] : ['overlap'];
    // Two points overlap at a depth of 0.
    this.candidatesAbove = rects.hasShapes ? TOUCHING : overlap.overlapAbove;
    this.goesByDepth = gaps.length === 0 && overlap.iou === undefined && !rects.hasShapes;
  }

  gapBetween(a: Profile, b: Profile): Exact {
    return this.selectors.gapBetween(a.selectors, b.selectors) ?? this.rule.gap;
  }

  /** Returns a rectangle's true shape, where it is or moved to another box. */
  shapeOf(n: number, box: Box = this.rects.box(n)): Shape {
    const shape = this.rects.shape(n);
    if (!shape) return boxShape(box);
    return translateShape(shape, box.left - shape.box.left, box.top - shape.box.top);
  }

  areUpright(a: number, b: number): boolean {
    return !this.rects.shape(a) && !this.rects.shape(b);
  }

  /** Returns what two rectangles are at these boxes, whether or not the pair is reported. */
  codeOf(a: number, b: number, boxA: Box, boxB: Box): PairCode | undefined {
    if (!this.areUpright(a, b)) return this.codeOfShapes(a, b, boxA, boxB);
    const { overlapAbove, iou } = this.rule;
    const deep = depth(boxA, boxB);
    if (deep > overlapAbove && (!iou || hasIouAtLeast(boxA, boxB, iou))) return 'overlap';
    const gap = this.gapBetween(this.profiles.of(a), this.profiles.of(b));
    return gap > 0 && deep > -gap ? 'too-close' : undefined;
  }

  /** Returns the range of depths in which the partners of such a rectangle lie. */
  depthsOf(own: Profile, code: PairCode): { deeperThan: Exact; atMost?: Exact } {
    if (code === 'overlap') return { deeperThan: this.candidatesAbove };
    const { overlapAbove, iou, gap } = this.rule;
    const deeperThan = -Math.max(gap, this.selectors.widestGap(own.selectors));
    return { deeperThan, atMost: iou || this.rects.hasShapes ? undefined : overlapAbove };
  }

  /** Whether two such rectangles could get this diagnostic if there were no `allow` rules. */
  compares(a: Profile, b: Profile, code: PairCode): boolean {
    if (a.ignores.includes(code) || b.ignores.includes(code)) return false;
    if (code === 'too-close' && !b.standsForMany && this.gapBetween(a, b) === 0) return false;
    return this.collisions.areCompared(a, b);
  }

  reports(a: Profile, b: Profile, code: PairCode): boolean {
    return this.compares(a, b, code) && !this.selectors.allow(a.selectors, b.selectors);
  }

  /** A rectangle is not compared with itself, its ancestors or its descendants. */
  areRelated(a: number, b: number): boolean {
    return a === b || (this.nesting?.areRelated(a, b) ?? false);
  }

  /** Whether two rectangles get this diagnostic if their geometry calls for it. */
  reportsPair(a: number, b: number, code: PairCode): boolean {
    return !this.areRelated(a, b) && this.reports(this.profiles.of(a), this.profiles.of(b), code);
  }

  private codeOfShapes(a: number, b: number, boxA: Box, boxB: Box): PairCode | undefined {
    const { overlapAbove, iou } = this.rule;
    const deep = depth(boxA, boxB);
    const [shapeA, shapeB] = [this.shapeOf(a, boxA), this.shapeOf(b, boxB)];
    const overlaps =
      deep > TOUCHING &&
      shapesOverlap(shapeA, shapeB, overlapAbove) &&
      (!iou || shapeIou(shapeA, shapeB) >= iou / ONE - IOU_ROUNDING);
    if (overlaps) return 'overlap';
    const gap = this.gapBetween(this.profiles.of(a), this.profiles.of(b));
    return gap > 0 && deep > -gap && shapeDistance(shapeA, shapeB) < gap ? 'too-close' : undefined;
  }
}
