import type { Exact } from '../exact';
import type { Axis, Join, Region } from './region';

/** How a region's boxes lie along an axis. It is an estimate: it steers speed, never answers. */
export interface Spread {
  readonly axis: Axis;
  /** The stretch in which nearly all of the boxes start. */
  readonly from: Exact;
  readonly length: Exact;
  /** How many boxes start within the length of an average one. */
  readonly crowding: number;
}

/** Steps of this fraction cover a list evenly, and never fall in step with the rows of a grid. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Both axes of a region, judged from a sample of its boxes. The less crowded comes first. */
export function survey(join: Join, region: Region): [Spread, Spread] {
  const x = spreadAlong(0, join, region);
  const y = spreadAlong(1, join, region);
  return x.crowding < y.crowding ? [x, y] : [y, x];
}

function spreadAlong(axis: Axis, { boxes, deeperThan }: Join, region: Region): Spread {
  const { members } = region;
  const edge = axis === 0 ? region.left : region.top;
  const samples = Math.ceil(Math.sqrt(members.length));
  let first = Infinity;
  let last = -Infinity;
  let covered = 0;
  for (let i = 0; i < samples; i++) {
    const turns = (i + 1) * GOLDEN_RATIO;
    const at = 4 * members[Math.floor((turns - Math.floor(turns)) * members.length)] + axis;
    const start = Math.max(boxes[at], edge);
    first = Math.min(first, start);
    last = Math.max(last, start);
    covered += Math.max(boxes[at + 2] - deeperThan - start, 1);
  }
  // The true extremes lie a little beyond those of a sample. Even where all of the sample starts
  // at one place, a margin gives the boxes that do not a bin of their own.
  const margin = 1 + Math.floor((2 * (last - first)) / (samples + 16));
  const from = Math.max(first - margin, edge);
  const length = last + margin + 1 - from;
  return { axis, from, length, crowding: (members.length * covered) / samples / length };
}

/** Divides a spread into equal bins. What lies beyond either end falls in the bin at that end. */
export class Ruler {
  readonly bins: number;
  private readonly from: Exact;
  /** Bins per unit of length: a power of two, so that no rounding blurs the edge of a bin. */
  private readonly scale: number;

  /** Makes between half of `maxBins` and all of them, where the spread is long enough. */
  constructor({ from, length }: Spread, maxBins: number) {
    this.from = from;
    this.scale = 1 / 2 ** Math.max(Math.ceil(Math.log2(length / maxBins)), 0);
    this.bins = Math.min(Math.ceil(length * this.scale), maxBins);
  }

  binOf(position: Exact): number {
    const bin = (position - this.from) * this.scale;
    return bin < this.bins ? (bin > 0 ? bin | 0 : 0) : this.bins - 1;
  }

  startOf(bin: number): Exact {
    return this.from + bin / this.scale;
  }
}
