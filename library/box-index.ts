import { boxAt, BoxIndex as ExactIndex, depth, nearestBoxes, sweep } from '../core/geometry';
import { forEachMeeting, toExact } from '../core/geometry';
import type { Box as ExactBox, Boxes as ExactBoxes, Exact } from '../core/geometry';
import { exactBox, exactBoxes, isCoordinate, LIMIT, wrongNumber } from './boxes';
import type { Box, Boxes } from './boxes';

/** The indexes of the boxes that a query meets, ascending. */
export interface Hits {
  overlaps: number[];
  /** These share only an edge or a corner with it. */
  touches: number[];
}

/** Gets a box's index, and whether it overlaps or only touches. It may return `false` to stop. */
export type QueryVisitor = (index: number, overlaps: boolean) => unknown;

/** The first box that a moving box runs into. */
export interface SweepHit {
  index: number;
  /** The part of the move, from 0 to 1, that is free. */
  time: number;
  /** The side of the indexed box that is hit. */
  side: 'left' | 'top' | 'right' | 'bottom';
}

/** Answers questions about a fixed set of boxes. It copies them, so later changes do not show. */
export class BoxIndex {
  readonly #edges: ExactBoxes;
  readonly #index: ExactIndex;
  /** Reused by each query, since a typed array is slow to allocate. */
  readonly #probe = new Float64Array(4);

  constructor(boxes: Boxes, options?: never) {
    refuseOptions('new BoxIndex(boxes)', options);
    this.#edges = exactBoxes(boxes);
    this.#index = ExactIndex.of(this.#edges);
  }

  /** Returns the boxes that `box` meets. One with no width and no height is a point. */
  query(box: Box): Hits;
  /** Visits the same boxes, in no set order, and builds no lists. */
  query(box: Box, visit: QueryVisitor): void;
  query(box: Box, visit?: QueryVisitor, options?: never): Hits | undefined {
    refuseOptions('query(box, visitor)', typeof visit === 'function' ? options : visit);
    if (!visit) return this.#list(box);
    const probe = this.#exact(box);
    const onHit = (n: number): boolean =>
      visit(n, depth(probe, boxAt(this.#edges, n)) > 0) !== false;
    forEachMeeting(this.#index.tree, probe, onHit);
    return undefined;
  }

  /**
   * Returns the first box that `box` would overlap as it moves by `dx` and `dy`, or null. Sliding
   * along an edge is not a hit. A box that it overlaps already is hit at time 0, on the nearest side.
   */
  sweep(box: Box, dx: number, dy: number, options?: never): SweepHit | null {
    refuseOptions('sweep(box, dx, dy)', options);
    const motion = { box: this.#exact(box), dx: exactOffset('dx', dx), dy: exactOffset('dy', dy) };
    return sweep(this.#index, motion, (n) => boxAt(this.#edges, n)) ?? null;
  }

  /** Returns the indexes of the `count` boxes nearest to `box` in a straight line, nearest first. */
  nearest(box: Box, count = 1, options?: never): number[] {
    refuseOptions('nearest(box, count)', options);
    if (count !== Infinity && !(Number.isInteger(count) && count >= 0)) {
      throw new RangeError('count must be a whole number from 0, or Infinity.');
    }
    return nearestBoxes(this.#index.tree, this.#exact(box), count);
  }

  #exact(box: Box): ExactBox {
    return boxAt(exactBox(box, this.#probe), 0);
  }

  #list(box: Box): Hits {
    const hits: Hits = { overlaps: [], touches: [] };
    this.query(box, (n, overlaps) => (overlaps ? hits.overlaps : hits.touches).push(n));
    if (hits.overlaps.length > 1) hits.overlaps.sort(ascending);
    if (hits.touches.length > 1) hits.touches.sort(ascending);
    return hits;
  }
}

const ascending = (a: number, b: number): number => a - b;

/** An option such as `{ gap: 2 }` would be ignored, and the answer would be wrong. */
function refuseOptions(call: string, options: unknown): void {
  if (options !== undefined) {
    throw new TypeError(`${call} takes no options. overlapsBetween does.`);
  }
}

function exactOffset(name: string, value: number): Exact {
  if (!isCoordinate(value)) throw wrongNumber(name, value, -LIMIT);
  return toExact(value);
}
