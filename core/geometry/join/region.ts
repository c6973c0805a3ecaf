import type { Boxes } from '../box';
import type { Exact } from '../exact';
import type { Scratch } from '../scratch';

/** Takes a pair of box numbers, the lower first, and returns whether to go on. */
export type Visit = (a: number, b: number) => boolean;

/**
 * On each axis a box has a start, and a **reach**: its far edge less `deeperThan`. Two boxes are a
 * pair when, on both axes, each starts before the other's reach. A box that is thinner than
 * `deeperThan` has its reach before its start, and the same test holds for it.
 */
export interface Join {
  readonly deeperThan: Exact;
  readonly visit: Visit;
  readonly scratch: Scratch;
}

/** 0 for x and 1 for y: where a box's start lies among its four edges. Its far edge is 2 on. */
export type Axis = 0 | 1;

/** Boxes side by side, with the number that each has for the visitor. */
export interface Members {
  readonly boxes: Boxes;
  readonly numbers: Int32Array;
}

/**
 * A part of the plane, with copies of the boxes that start in it or reach into it. Copying them
 * once, in order, costs less than fetching each from all over memory.
 *
 * Two boxes may be together in several regions. Their pair belongs to the one that holds the top
 * left corner of what they share, so a region skips a pair when both start left of it, or
 * both above it. That reports each pair once, with no record of those already seen.
 */
export interface Region extends Members {
  readonly left: Exact;
  readonly top: Exact;
}

export function roomFor(count: number, scratch: Scratch): Members {
  return { boxes: scratch.take(Float64Array, 4 * count), numbers: scratch.take(Int32Array, count) };
}
