import {
  boxAt,
  BoxIndex as ExactIndex,
  depth,
  TOUCHING,
  type Boxes as ExactBoxes,
} from '../core/geometry';
import { exactBox, exactBoxes, type Box, type Boxes } from './boxes';

/** The indexes of the boxes that a query meets, ascending. */
export interface Hits {
  overlaps: number[];
  /** These share only an edge or a corner with it. */
  touches: number[];
}

/** Finds the boxes that one box meets. It keeps a copy of them, so later changes do not show. */
export class BoxIndex {
  readonly #edges: ExactBoxes;
  readonly #index: ExactIndex;

  constructor(boxes: Boxes) {
    this.#edges = exactBoxes(boxes);
    this.#index = ExactIndex.of(this.#edges);
  }

  /** A box with no width and no height asks what lies under a point. */
  query(box: Box): Hits {
    const probe = boxAt(exactBox(box), 0);
    const [overlaps, touches]: number[][] = [[], []];
    const visit = (n: number): boolean => {
      (depth(probe, boxAt(this.#edges, n)) > 0 ? overlaps : touches).push(n);
      return true;
    };
    this.#index.search({ box: probe, deeperThan: TOUCHING, visit });
    return { overlaps: overlaps.sort((a, b) => a - b), touches: touches.sort((a, b) => a - b) };
  }
}
