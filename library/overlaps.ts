import {
  boxAt,
  forEachPair,
  overlapRule,
  Scratch,
  sharesAtLeast,
  type Boxes as ExactBoxes,
} from '../core/geometry';
import { exactBoxes, type Boxes } from './boxes';
import { exactOptions, type OverlapOptions } from './overlap-options';
import { PairList } from './pair-list';

/** Gets the indexes of two boxes, the lower first. It may return `false` to stop the search. */
export type Visitor = (i: number, j: number) => unknown;

/** Every pair of boxes that overlap, as indexes `[i, j]` with `i < j`, in order. */
export function overlaps(boxes: Boxes, options?: OverlapOptions): [number, number][];
/** Visits each pair once, in no set order, and keeps no list. */
export function overlaps(boxes: Boxes, visit: Visitor): void;
export function overlaps(boxes: Boxes, options: OverlapOptions, visit: Visitor): void;
export function overlaps(
  boxes: Boxes,
  second: OverlapOptions | Visitor = {},
  third?: Visitor,
): [number, number][] | undefined {
  const [options, visit] = typeof second === 'function' ? [{}, second] : [second, third];
  return Scratch.lend((scratch) => {
    const edges = exactBoxes(boxes, (length) => scratch.take(Float64Array, length));
    const list = new PairList();
    join(edges, options, visit ? (i, j) => visit(i, j) !== false : list.add);
    return visit ? undefined : list.sorted(edges.length / 4);
  });
}

function join(
  edges: ExactBoxes,
  options: OverlapOptions,
  visit: (i: number, j: number) => boolean,
): void {
  const { overlapAbove, gap, iou } = overlapRule(exactOptions(options));
  const sharesTooLittle = (i: number, j: number, least: number): boolean =>
    !sharesAtLeast(boxAt(edges, i), boxAt(edges, j), least);
  forEachPair(
    edges,
    overlapAbove - gap,
    iou === undefined ? visit : (i, j) => sharesTooLittle(i, j, iou) || visit(i, j),
  );
}
