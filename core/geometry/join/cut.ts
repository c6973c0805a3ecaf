import { copyBox } from '../box';
import type { Exact } from '../exact';
import { roomFor, type Axis, type Join, type Members, type Region } from './region';
import { stepOf, type Spread } from './spread';

/** Cuts fall between bins. A bin's number must fit in 16 bits. */
const BOXES_PER_BIN = 16;
const MAX_BINS = 2 ** 12;
/** A slab this large still fits in the cache. A smaller region is cut into this many slabs. */
const SLAB_SIZE = 12_000;
const FEWEST_SLABS = 4;
/** A smaller one costs more to set up than it saves, even across an empty stretch. */
const SMALLEST_SLAB = 32;
/** A box that crosses a cut goes to both sides, so a cut must separate several boxes for each one that it crosses. */
const BOXES_PER_CROSSING = 5;

interface Plan {
  readonly slabOfBin: Int32Array;
  readonly firstBins: number[];
  /** Where each slab's members begin in one shared array, and then that array's length. */
  readonly offsets: number[];
}

/**
 * Cuts a region into slabs along an axis, or returns undefined if no cut is worth making. Cuts fall
 * where the boxes allow: close together among small ones, between clusters, around long ones.
 */
export function cut(join: Join, region: Region, spread: Spread): Region[] | undefined {
  const { axis } = spread;
  const count = region.numbers.length;
  const ruler = new Ruler(spread, Math.min(Math.ceil(count / BOXES_PER_BIN), MAX_BINS));
  const { scratch } = join;
  const spans = {
    ofBox: scratch.take(Int32Array, count),
    firsts: scratch.take(Int32Array, ruler.bins).fill(0),
    lasts: scratch.take(Int32Array, ruler.bins).fill(0),
  };
  measureSpans(join, region, ruler, spans);
  const plan = planSlabs(spans, count);
  if (plan.firstBins.length === 1) return undefined;

  const { offsets } = plan;
  const { boxes, numbers } = roomFor(offsets[offsets.length - 1], scratch);
  distribute(region, { boxes, numbers }, spans, plan);
  return plan.firstBins.map((bin, slab) => ({
    boxes: boxes.subarray(4 * offsets[slab], 4 * offsets[slab + 1]),
    numbers: numbers.subarray(offsets[slab], offsets[slab + 1]),
    left: axis === 0 && slab > 0 ? ruler.startOf(bin) : region.left,
    top: axis === 1 && slab > 0 ? ruler.startOf(bin) : region.top,
  }));
}

interface Spans {
  /** For each box: its first bin, and its last one in the upper 16 bits. */
  readonly ofBox: Int32Array;
  /** For each bin: how many boxes have it as their first, and as their last. */
  readonly firsts: Int32Array;
  readonly lasts: Int32Array;
}

function measureSpans({ deeperThan }: Join, { boxes }: Members, ruler: Ruler, spans: Spans): void {
  const { axis, bins, from, scale } = ruler;
  const { ofBox, firsts, lasts } = spans;
  const fromEnd = from + deeperThan + 1;
  for (let i = 0; i < ofBox.length; i++) {
    const at = (i << 2) | axis;
    const first = stepOf((boxes[at] - from) * scale, bins);
    const last = Math.max(first, stepOf((boxes[at | 2] - fromEnd) * scale, bins));
    ofBox[i] = first | (last << 16);
    firsts[first]++;
    lasts[last]++;
  }
}

function planSlabs({ firsts, lasts }: Spans, count: number): Plan {
  const bins = firsts.length;
  const size = Math.max(Math.min(SLAB_SIZE, count / FEWEST_SLABS), SMALLEST_SLAB);
  const slabOfBin = new Int32Array(bins);
  const firstBins = [0];
  const offsets = [0];
  let total = 0;
  let inSlab = 0;
  let crossing = 0;
  for (let bin = 0; bin < bins; bin++) {
    // Counting the bin ahead as well lets a cut fall just before a dense cluster.
    const isFull = inSlab + firsts[bin] >= Math.max(size, BOXES_PER_CROSSING * crossing);
    const isPastGap = crossing === 0 && inSlab >= SMALLEST_SLAB && firsts[bin - 1] === 0;
    const isWorthIt = isFull || isPastGap;
    if (isWorthIt && inSlab > 0 && firsts[bin] > 0) {
      firstBins.push(bin);
      offsets.push(total);
      total += crossing;
      inSlab = 0;
    }
    slabOfBin[bin] = firstBins.length - 1;
    total += firsts[bin];
    inSlab += firsts[bin];
    crossing += firsts[bin] - lasts[bin];
  }
  offsets.push(total);
  return { slabOfBin, firstBins, offsets };
}

function distribute(from: Members, to: Members, { ofBox }: Spans, plan: Plan): void {
  const { boxes: fromBoxes, numbers: fromNumbers } = from;
  const { boxes, numbers } = to;
  const { slabOfBin } = plan;
  const next = Int32Array.from(plan.offsets);
  for (let i = 0; i < ofBox.length; i++) {
    const last = slabOfBin[ofBox[i] >> 16];
    for (let slab = slabOfBin[ofBox[i] & 0xffff]; slab <= last; slab++) {
      const place = next[slab]++;
      numbers[place] = fromNumbers[i];
      copyBox(fromBoxes, i, boxes, place);
    }
  }
}

/** Divides a spread into equal bins. What lies beyond either end falls in the bin at that end. */
class Ruler {
  readonly axis: Axis;
  readonly bins: number;
  readonly from: Exact;
  /** Bins per unit of length: a power of two, so that no rounding blurs the edge of a bin. */
  readonly scale: number;

  /** Makes between half of `maxBins` and all of them, where the spread is long enough. */
  constructor({ axis, from, length, lineUp }: Spread, maxBins: number) {
    this.axis = axis;
    this.scale = 1 / 2 ** Math.max(Math.ceil(Math.log2(length / maxBins)), 0);
    // A bin starts where boxes are lined up, so that a cut can part them from all before them.
    this.from = lineUp - Math.ceil((lineUp - from) * this.scale) / this.scale;
    this.bins = Math.ceil((from + length - this.from) * this.scale);
  }

  startOf(bin: number): Exact {
    return this.from + bin / this.scale;
  }
}
