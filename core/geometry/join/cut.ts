import type { Axis, Join, Region } from './region';
import { Ruler, type Spread } from './survey';

/** The places at which a cut is considered. Their counts must stay in the fastest cache. */
const MAX_BINS = 4096;
/** A smaller slab costs more to set up than it saves. */
const MIN_SLAB = 256;
/** A box that crosses a cut goes to both sides, so a cut must set apart several for each such. */
const BOXES_PER_CROSSING = 5;

/** For each bin, how many boxes have it as their first, and how many as their last. */
interface Census {
  readonly firsts: Int32Array;
  readonly lasts: Int32Array;
}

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
  const ruler = new Ruler(spread, Math.min(region.members.length, MAX_BINS));
  const plan = planSlabs(takeCensus(join, region.members, axis, ruler));
  if (plan.firstBins.length === 1) return undefined;

  const members = distribute(join, region.members, axis, ruler, plan);
  return plan.firstBins.map((bin, slab) => ({
    members: members.subarray(plan.offsets[slab], plan.offsets[slab + 1]),
    left: axis === 0 && slab > 0 ? ruler.startOf(bin) : region.left,
    top: axis === 1 && slab > 0 ? ruler.startOf(bin) : region.top,
  }));
}

function takeCensus(join: Join, members: Int32Array, axis: Axis, ruler: Ruler): Census {
  const { boxes, deeperThan } = join;
  const firsts = new Int32Array(ruler.bins);
  const lasts = new Int32Array(ruler.bins);
  for (let i = 0; i < members.length; i++) {
    const at = 4 * members[i] + axis;
    const first = ruler.binOf(boxes[at]);
    firsts[first]++;
    lasts[Math.max(first, ruler.binOf(boxes[at + 2] - deeperThan - 1))]++;
  }
  return { firsts, lasts };
}

function planSlabs({ firsts, lasts }: Census): Plan {
  const slabOfBin = new Int32Array(firsts.length);
  const firstBins = [0];
  const offsets = [0];
  let total = 0;
  let inSlab = 0;
  let crossing = 0;
  for (let bin = 0; bin < firsts.length; bin++) {
    // Counting the bin ahead as well lets a cut fall just before a dense cluster.
    const isWorthIt = inSlab + firsts[bin] >= Math.max(MIN_SLAB, BOXES_PER_CROSSING * crossing);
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

function distribute(
  { boxes, deeperThan }: Join,
  members: Int32Array,
  axis: Axis,
  ruler: Ruler,
  { slabOfBin, offsets }: Plan,
): Int32Array {
  const next = Int32Array.from(offsets);
  const distributed = new Int32Array(offsets[offsets.length - 1]);
  for (let i = 0; i < members.length; i++) {
    const n = members[i];
    const last = slabOfBin[ruler.binOf(boxes[4 * n + axis + 2] - deeperThan - 1)];
    let slab = slabOfBin[ruler.binOf(boxes[4 * n + axis])];
    do distributed[next[slab]++] = n;
    while (slab++ < last);
  }
  return distributed;
}
