import Flatbush from 'flatbush';

/** All pairs among closed boxes, given as left, top, right and bottom. */
export function joinWithFlatbush(edges: Int32Array, found: (a: number, b: number) => void): void {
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
}
