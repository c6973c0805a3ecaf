import { xOf, yOf, type Grid } from '../../puzzle';

/**
 * Groups nearby items greedily: each group takes the first remaining item, and then the nearest
 * ones.
 */
export function clustersOf<Item>(
  grid: Grid,
  items: readonly Item[],
  cellOf: (item: Item) => number,
  size: number,
): Item[][] {
  const apart = (a: number, b: number): number =>
    (xOf(grid, a) - xOf(grid, b)) ** 2 + (yOf(grid, a) - yOf(grid, b)) ** 2;
  const left = [...items];
  const clusters: Item[][] = [];
  while (left.length > 0) {
    const cluster = left.splice(0, 1);
    while (cluster.length < size && left.length > 0) {
      const spreads = left.map((item) =>
        cluster.reduce((sum, it) => sum + apart(cellOf(item), cellOf(it)), 0),
      );
      cluster.push(...left.splice(spreads.indexOf(Math.min(...spreads)), 1));
    }
    clusters.push(cluster);
  }
  return clusters;
}
