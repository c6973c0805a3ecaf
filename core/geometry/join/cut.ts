import type { Exact } from '../exact';
import type { Axis, Join, Region } from './region';
import type { Spread } from './spread';

/** Cuts fall between bins. A bin's number must fit in 16 bits. */
const BOXES_PER_BIN = 16;
const MAX_BINS = 2 ** 12;
/** A slab this large still fits in the cache. A smaller region is cut into so many. */
const SLAB_SIZE = 4096;
const FEWEST_SLABS = 4;
/** A smaller one costs more to set up than it saves, even across an empty stretch. */
const SMALLEST_SLAB = 32;
/** A box that crosses a cut goes to both sides, so a cut must set apart several for each such. */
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
  const ruler = new Ruler(
    spread,
    Math.min(Math.ceil(region.members.length / BOXES_PER_BIN), MAX_BINS),
  );
  const spans = measureSpans(join, region.members, axis, ruler);
  const plan = planSlabs(spans, ruler.bins);
  if (plan.firstBins.length === 1) return undefined;

  const members = distribute(region.members, spans, plan);
  return plan.firstBins.map((bin, slab) => ({
    members: members.subarray(plan.offsets[slab], plan.offsets[slab + 1]),
    left: axis === 0 && slab > 0 ? ruler.startOf(bin) : region.left,
    top: axis === 1 && slab > 0 ? ruler.startOf(bin) : region.top,
  }));
}

/** The first and the last bin of each member, side by side. */
function measureSpans(join: Join, members: Int32Array, axis: Axis, ruler: Ruler): Uint16Array {
  const { boxes, deeperThan } = join;
  const spans = new Uint16Array(2 * members.length);
  for (let i = 0; i < members.length; i++) {
    const at = 4 * members[i] + axis;
    const first = ruler.binOf(boxes[at]);
    spans[2 * i] = first;
    spans[2 * i + 1] = Math.max(first, ruler.binOf(boxes[at + 2] - deeperThan - 1));
  }
  return spans;
}

function planSlabs(spans: Uint16Array, bins: number): Plan {
  const firsts = new Int32Array(bins);
  const lasts = new Int32Array(bins);
  for (let i = 0; i < spans.length; i += 2) {
    firsts[spans[i]]++;
    lasts[spans[i + 1]]++;
  }

  const size = Math.max(Math.min(SLAB_SIZE, spans.length / 2 / FEWEST_SLABS), SMALLEST_SLAB);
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

function distribute(members: Int32Array, spans: Uint16Array, plan: Plan): Int32Array {
  const { slabOfBin, offsets } = plan;
  const next = Int32Array.from(offsets);
  const distributed = new Int32Array(offsets[offsets.length - 1]);
  for (let i = 0; i < members.length; i++) {
    const last = slabOfBin[spans[2 * i + 1]];
    for (let slab = slabOfBin[spans[2 * i]]; slab <= last; slab++) {
      distributed[next[slab]++] = members[i];
    }
  }
  return distributed;
}

/** Divides a spread into equal bins. What lies beyond either end falls in the bin at that end. */
class Ruler {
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
