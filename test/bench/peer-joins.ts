// Each JavaScript peer at its best: the form of boxes that it likes, and its quickest self-join.
/* eslint-disable @typescript-eslint/no-require-imports -- A script that uses one loads no other. */

export type Found = (a: number, b: number) => void;

export interface NamedBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export const PEER_JOINS = {
  flatbush() {
    const Flatbush = require('flatbush').default;
    return {
      convert(boxes: NamedBox[]) {
        const edges = new Int32Array(4 * boxes.length);
        for (let n = 0; n < boxes.length; n++) {
          const { left, top, width, height } = boxes[n];
          edges[4 * n] = left;
          edges[4 * n + 1] = top;
          edges[4 * n + 2] = left + width - 1;
          edges[4 * n + 3] = top + height - 1;
        }
        return edges;
      },
      join(edges: Int32Array, found: Found) {
        const index = new Flatbush(edges.length / 4, 16, Int32Array);
        for (let at = 0; at < edges.length; at += 4) {
          index.add(edges[at], edges[at + 1], edges[at + 2], edges[at + 3]);
        }
        index.finish();

        let a = 0;
        // Turning every hit down spares flatbush from building lists of results.
        const onHit = (b: number) => (a < b && found(a, b), false);
        // Asking in the index's own order, rather than the input's, keeps its nodes in the cache.
        for (a of index.search(index.minX, index.minY, index.maxX, index.maxY)) {
          index.search(edges[4 * a], edges[4 * a + 1], edges[4 * a + 2], edges[4 * a + 3], onHit);
        }
      },
    };
  },

  rbush() {
    const RBush = require('rbush').default;
    return {
      convert: (boxes: NamedBox[]) =>
        boxes.map(({ left, top, width, height }, n) => {
          return { minX: left, minY: top, maxX: left + width - 1, maxY: top + height - 1, n };
        }),
      join(items, found: Found) {
        const tree = new RBush().load(items);
        for (const item of tree.all()) {
          for (const other of tree.search(item)) if (item.n < other.n) found(item.n, other.n);
        }
      },
    };
  },

  'box-intersect'() {
    const boxIntersect = require('box-intersect');
    return {
      convert: (boxes: NamedBox[]) =>
        boxes.map(({ left, top, width, height }) => [
          left,
          top,
          left + width - 1,
          top + height - 1,
        ]),
      join: (boxes, found: Found) => void boxIntersect(boxes, found),
    };
  },
};

export const PEERS = Object.keys(PEER_JOINS);
