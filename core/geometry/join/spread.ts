import type { Exact } from '../exact';
import type { Axis, Join, Region } from './region';

/** How a region's boxes lie along an axis. It is an estimate: it steers speed, never answers. */
export interface Spread {
  readonly axis: Axis;
  /** The stretch in which nearly all of the boxes start. */
  readonly from: Exact;
  readonly length: Exact;
  /** Where many of them start, if they are lined up. */
  readonly lineUp: Exact;
  /** How many boxes start within the length of an average one. */
  readonly crowding: number;
  /** That of the largest, unless a few are much larger than the rest. */
  readonly typicalSize: Exact;
}

/** Steps of this fraction cover a list evenly, and never fall in step with the rows of a grid. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Both axes of a region, judged from a sample of its boxes. The less crowded comes first. */
export function spreadsOf(join: Join, region: Region): [Spread, Spread] {
  const x = spreadAlong(0, join, region);
  const y = spreadAlong(1, join, region);
  return x.crowding < y.crowding ? [x, y] : [y, x];
}

function spreadAlong(axis: Axis, { deeperThan }: Join, region: Region): Spread {
  const { boxes } = region;
  const count = region.numbers.length;
  const edge = axis === 0 ? region.left : region.top;
  const samples = Math.ceil(Math.sqrt(count));
  let first = Infinity;
  let last = -Infinity;
  let previous = NaN;
  let lineUp: Exact | undefined;
  let covered = 0;
  let largest = 0;
  for (let i = 0; i < samples; i++) {
    const turns = (i + 1) * GOLDEN_RATIO;
    const at = 4 * Math.floor((turns - Math.floor(turns)) * count) + axis;
    const start = Math.max(boxes[at], edge);
    first = Math.min(first, start);
    last = Math.max(last, start);
    if (start === previous) lineUp = start;
    previous = start;
    const size = Math.max(boxes[at + 2] - deeperThan - start, 1);
    covered += size;
    largest = Math.max(largest, size);
  }
  // The true extremes lie a little beyond those of a sample. Even where all of the sample starts
  // at one place, a margin gives the boxes that do not a bin of their own.
  const margin = 1 + Math.floor((2 * (last - first)) / (samples + 16));
  const from = Math.max(first - margin, edge);
  const length = last + margin + 1 - from;
  const mean = covered / samples;
  const crowding = (count * mean) / length;
  return {
    axis,
    from,
    length,
    lineUp: lineUp ?? from,
    crowding,
    typicalSize: Math.min(largest, 2 * mean),
  };
}

/** A band that holds fewer boxes than this saves no work. */
const BOXES_PER_BAND = 8;

/** Into how many bands to divide a spread, so that most boxes reach into one more at most. */
export function bandsAcross({ length, typicalSize }: Spread, count: number): number {
  return Math.max(Math.floor(Math.min(length / typicalSize, count / BOXES_PER_BAND)), 1) | 0;
}

/** What lies beyond either end falls in the step at that end. */
export function stepOf(place: number, steps: number): number {
  return place < steps ? (place > 0 ? place | 0 : 0) : steps - 1;
}
