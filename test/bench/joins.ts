// All pairs, by Rects and by each peer. Each is given the boxes in the form that suits it best,
// before the clock starts. The peers' boxes are closed, so theirs end one unit short: rectangles
// that only touch then cost them nothing, and their answers need no second test.
import boxIntersect from 'box-intersect';
import RBush from 'rbush';
import { forEachPair } from '../../core/geometry/pairs';
import { toBoxes, type Rect } from '../support/workloads';
import { joinWithFlatbush } from './flatbush-join';

type Found = (a: number, b: number) => void;

export const joins = {
  rects(rects) {
    const boxes = toBoxes(rects);
    return (found) => forEachPair(boxes, 0, (a, b) => (found(a, b), true));
  },

  flatbush(rects) {
    const edges = new Int32Array(4 * rects.length);
    rects.forEach((rect, n) => edges.set(closed(rect), 4 * n));
    return (found) => joinWithFlatbush(edges, found);
  },

  rbush(rects) {
    const items = rects.map(closed).map(([minX, minY, maxX, maxY], n) => {
      return { minX, minY, maxX, maxY, n };
    });
    return (found) => {
      const tree = new RBush().load(items);
      for (const item of tree.all()) {
        for (const other of tree.search(item)) if (item.n < other.n) found(item.n, other.n);
      }
    };
  },

  'box-intersect'(rects) {
    const boxes = rects.map(closed);
    return (found) => boxIntersect(boxes, found);
  },
} satisfies Record<string, (rects: Rect[]) => (found: Found) => void>;

function closed([left, top, width, height]: Rect): number[] {
  return [left, top, left + width - 1, top + height - 1];
}
