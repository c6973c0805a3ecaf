import { depth, intersection, boxIou, type Box, type Exact } from '../geometry';
import { shapeDistance, shapeIou, sharedRegion, type Shape } from '../shapes';
import type { PairCode, Pairing } from './pairing/pairing';

/** How two rectangles break the rules. */
export interface Contact {
  readonly kind: PairCode;
  /**
   * How far they reach into each other, or minus their distance. For shapes that overlap, it is the
   * shorter side of `region`.
   */
  readonly depth: Exact;
  /** The box around what they share. If they are apart, it is the gap, and its edges are crossed. */
  readonly region: Box;
  /** What they share exactly, unless both are upright rectangles or they only touch. */
  readonly shape?: Shape;
  /** Intersection over union, from 0 to 1. */
  readonly iou: number;
}

export function contactOf(
  pairing: Pairing,
  a: number,
  b: number,
  boxA: Box,
  boxB: Box,
): Contact | undefined {
  const kind = pairing.codeOf(a, b, boxA, boxB);
  if (!kind) return undefined;
  const common = intersection(boxA, boxB);
  if (pairing.areUpright(a, b)) {
    return { kind, depth: depth(boxA, boxB), region: common, iou: boxIou(boxA, boxB) };
  }
  const [shapeA, shapeB] = [pairing.shapeOf(a, boxA), pairing.shapeOf(b, boxB)];
  const shape = sharedRegion(shapeA, shapeB);
  if (!shape) return { kind, depth: 0 - shapeDistance(shapeA, shapeB), region: common, iou: 0 };
  const region = shape.box;
  return { kind, depth: depth(region, region), region, shape, iou: shapeIou(shapeA, shapeB) };
}
