// Intersection over union: how much of two boxes is shared.
import { areaOf, intersection, type Box } from './box';
import { ONE, type Exact } from './exact';

/** A double holds an area to 16 digits, so an IoU further than this from a threshold needs no exact test. */
const ROUNDING_MARGIN = 1e-9;

/** From 0 to 1, to a double's precision. */
export function boxIou(a: Box, b: Box): number {
  const shared = areaOf(intersection(a, b));
  return shared === 0 ? 0 : shared / (areaOf(a) + areaOf(b) - shared);
}

/** Exactly: whether two boxes share at least this much, above 0, of their union. */
export function hasIouAtLeast(a: Box, b: Box, least: Exact): boolean {
  const excess = boxIou(a, b) - least / ONE;
  if (Math.abs(excess) > ROUNDING_MARGIN) return excess > 0;
  const shared = exactAreaOf(intersection(a, b));
  return shared * BigInt(ONE) >= BigInt(least) * (exactAreaOf(a) + exactAreaOf(b) - shared);
}

/**
 * Whether `box` certainly shares less than `least` of its union with every box that contains
 * `inner` and lies in `outer`.
 */
export function isIouBelow(box: Box, inner: Box, outer: Box, least: Exact): boolean {
  const leastUnion = areaOf(box) + areaOf(inner) - areaOf(intersection(box, inner));
  return areaOf(intersection(box, outer)) < (least / ONE - ROUNDING_MARGIN) * leastUnion;
}

function exactAreaOf({ left, top, right, bottom }: Box): bigint {
  return BigInt(right - left) * BigInt(bottom - top);
}
