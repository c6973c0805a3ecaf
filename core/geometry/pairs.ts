/**
 * The all-pairs join. It has three steps, and each takes only what the one before leaves:
 *
 * 1. Cut the plane into slabs along lines that few boxes cross, and those into slabs again, until
 *    the boxes of a slab are spread evenly and fit in the processor's cache.
 * 2. Scan such a slab: sort it into the cells of a grid, and try each box against the few near it.
 * 3. Sweep, with a tree, a tangle that no line divides and on which a scan wastes its time.
 *
 * The first two take linear time, and settle nearly every real layout. The third is several times
 * slower, but takes n log n however the boxes lie.
 */
import { listBoxes, pickBoxes, type Boxes } from './box';
import type { Exact } from './exact';
import { cut } from './join/cut';
import type { Join, Region, Visit } from './join/region';
import { scan } from './join/scan';
import { Scratch } from './scratch';
import { bandsAcross, spreadsOf } from './join/spread';
import { sweep } from './join/sweep';

/** Up to this many boxes, trying every pair is quicker than setting anything up. */
const FEW = 24;
/** A region is ready to scan when it fits in the cache and its crowding is no more than this. */
const SCAN_SIZE = 131_072;
const SCAN_CROWDING = 12;
/** Bounds the work, and the copies of boxes, that cutting can cost when it gains little. */
const MAX_CUTS = 8;

/**
 * Calls `visit` once for each pair `a < b` whose depth is more than `deeperThan`, in no particular
 * order, until it returns false. Returns whether it ran to the end.
 */
export function forEachPair(boxes: Boxes, deeperThan: Exact, visit: Visit): boolean {
  if (boxes.length <= 4 * FEW) return tryEveryPair(boxes, deeperThan, visit);
  return Scratch.lend((scratch) =>
    joinRegion({ deeperThan, visit, scratch }, wholePlane(boxes, scratch), MAX_CUTS),
  );
}

function joinRegion(join: Join, region: Region, cutsLeft: number): boolean {
  const spreads = spreadsOf(join, region);
  const [roomy, crowded] = spreads;
  const { length } = region.numbers;
  const isReady =
    length <= SCAN_SIZE && roomy.crowding <= SCAN_CROWDING * bandsAcross(crowded, length);
  let rest = isReady ? scan(join, region, spreads, true) : region;
  if (typeof rest === 'boolean') return rest;

  const slabs = cutsLeft > 0 && (cut(join, rest, roomy) ?? cut(join, rest, crowded));
  if (slabs) {
    return slabs.every((slab) => join.scratch.within(() => joinRegion(join, slab, cutsLeft - 1)));
  }

  // No line divides a pile or a lattice, but they scan well, since most tries find a pair.
  if (rest === region) rest = scan(join, rest, spreads, false);
  return typeof rest === 'boolean' ? rest : sweep(join, rest);
}

function wholePlane(boxes: Boxes, scratch: Scratch): Region {
  const numbers = scratch.take(Int32Array, boxes.length / 4);
  const present = numbers.subarray(0, listBoxes(boxes, numbers));
  const packed = present.length < numbers.length ? pickBoxes(boxes, present) : boxes;
  return { boxes: packed, numbers: present, left: -Infinity, top: -Infinity };
}

function tryEveryPair(boxes: Boxes, deeperThan: Exact, visit: Visit): boolean {
  for (let a = 0; a < boxes.length; a += 4) {
    for (let b = a + 4; b < boxes.length; b += 4) {
      const meets =
        boxes[a + 2] - boxes[b] > deeperThan &&
        boxes[b + 2] - boxes[a] > deeperThan &&
        boxes[a + 3] - boxes[b + 1] > deeperThan &&
        boxes[b + 3] - boxes[a + 1] > deeperThan;
      if (meets && !visit(a / 4, b / 4)) return false;
    }
  }
  return true;
}
