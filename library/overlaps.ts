import { boxAt, BoxIndex, forEachPair, forEachPairBetween, overlapRule } from '../core/geometry';
import { Scratch, hasIouAtLeast } from '../core/geometry';
import type { Boxes as ExactBoxes, Exact } from '../core/geometry';
import { exactBoxes, type Boxes } from './boxes';
import { exactOptions, type OverlapOptions } from './overlap-options';
import { PairList } from './pair-list';

/** Gets the indexes of two boxes. It may return `false` to stop the search. */
export type Visitor = (i: number, j: number) => unknown;

/** Returns every pair of boxes that overlap, as indexes `[i, j]` with `i < j`, in order. */
export function overlaps(boxes: Boxes, options?: OverlapOptions): [number, number][];
/** Visits each pair once, the lower index first, in no set order, and builds no list. */
export function overlaps(boxes: Boxes, visit: Visitor): void;
export function overlaps(boxes: Boxes, options: OverlapOptions, visit: Visitor): void;
export function overlaps(boxes: Boxes, ...rest: Rest): [number, number][] | undefined {
  return Scratch.lend((scratch) => {
    const edges = edgesOf(boxes, scratch);
    return findPairs(edges, edges, rest, (deeperThan, visit) =>
      forEachPair(edges, deeperThan, visit),
    );
  });
}

/** Returns every `[i, j]` for which box `i` of `a` overlaps box `j` of `b`, in order. */
export function overlapsBetween(a: Boxes, b: Boxes, options?: OverlapOptions): [number, number][];
/** Visits each pair once, in no set order, and builds no list. */
export function overlapsBetween(a: Boxes, b: Boxes, visit: Visitor): void;
export function overlapsBetween(a: Boxes, b: Boxes, options: OverlapOptions, visit: Visitor): void;
export function overlapsBetween(a: Boxes, b: Boxes, ...rest: Rest): [number, number][] | undefined {
  return Scratch.lend((scratch) => {
    const [first, second] = [edgesOf(a, scratch), edgesOf(b, scratch)];
    return findPairs(first, second, rest, (deeperThan, visit) =>
      forEachPairBetween(first, second, deeperThan, visit),
    );
  });
}

type Rest = [optionsOrVisitor?: OverlapOptions | Visitor, visitor?: Visitor];
type Visit = (i: number, j: number) => boolean;

function edgesOf(boxes: Boxes, scratch: Scratch): ExactBoxes {
  return exactBoxes(boxes, (length) => scratch.take(Float64Array, length));
}

/** Applies the options to a search for candidates, and lists the pairs if there is no visitor. */
function findPairs(
  a: ExactBoxes,
  b: ExactBoxes,
  [second = {}, third]: Rest,
  search: (deeperThan: Exact, visit: Visit) => unknown,
): [number, number][] | undefined {
  const [options, visitor] = typeof second === 'function' ? [{}, second] : [second, third];
  const { overlapAbove, gap, iou } = overlapRule(exactOptions(options));
  const list = new PairList();
  const visit: Visit = visitor ? (i, j) => visitor(i, j) !== false : list.add;
  if (iou === undefined) search(overlapAbove - gap, visit);
  else searchByIou(a, b, iou, visit);
  return visitor ? undefined : list.sorted(Math.max(a.length, b.length) / 4);
}

/** In a pile most pairs fall short of the threshold, and only an index can skip those in bulk. */
function searchByIou(a: ExactBoxes, b: ExactBoxes, iou: Exact, visit: Visit): void {
  const index = BoxIndex.of(b);
  for (let i = 0; i < a.length / 4; i++) {
    const box = boxAt(a, i);
    const isComplete = index.search({
      box,
      deeperThan: 0,
      skips: (node) => index.isIouBelow(node, box, iou),
      visit: (j) => (a === b && j <= i) || !hasIouAtLeast(box, boxAt(b, j), iou) || visit(i, j),
    });
    if (!isComplete) return;
  }
}
