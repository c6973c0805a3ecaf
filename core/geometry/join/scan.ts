import { Grid } from './grid';
import type { Join, Members, Region } from './region';
import { stepOf, type Spread } from './spread';

/** A scan earns tries for each box that it passes and each pair that it finds. */
const TRIES_PER_BOX = 32;
const TRIES_PER_PAIR = 16;
/** It starts with enough for this many boxes that reach past all the others. */
const HEAD_START = 16;
/** With more than this many others in the average box's cell, the sample has missed clusters. */
const MAX_CELLMATES = 16;

const STOPPED = -1;

/**
 * Sorts a region into a grid whose bands run along the first spread. Each box looks for partners
 * ahead in its own band, and in the bands that it reaches.
 *
 * Returns true at the end, and false if the visitor stopped it. If it runs out of tries, or `isWary`
 * and finds clusters, it returns the boxes that it has not passed, which hold all pairs that are left.
 */
export function scan(
  join: Join,
  region: Region,
  spreads: readonly [Spread, Spread],
  isWary: boolean,
): Region | boolean {
  const count = region.numbers.length;
  if (count < 2) return true;
  const grid = new Grid(join, region, spreads);
  const cellmates = grid.count();
  if (isWary && cellmates > MAX_CELLMATES * count) return region;
  const sorted = grid.sort();
  const passed = tryNeighbours(join, region, grid, sorted);
  if (passed === STOPPED) return false;
  if (passed === count) return true;
  const { boxes, numbers } = sorted;
  return { ...region, boxes: boxes.subarray(4 * passed), numbers: numbers.subarray(passed) };
}

/** Returns how many of the sorted boxes it passed, or `STOPPED`. */
function tryNeighbours(join: Join, region: Region, grid: Grid, sorted: Members): number {
  const { visit, deeperThan } = join;
  const { left: firstLeft, top: firstTop } = region;
  const { axis, bands, columns, fromAlong, perColumn, cellStarts, longest, earliest } = grid;
  const { numbers, boxes } = sorted;
  let tries = HEAD_START * numbers.length;
  let i = 0;
  for (let own = 0; own < bands; own++) {
    for (const bandEnd = cellStarts[(own + 1) * columns]; i < bandEnd; i++) {
      if (tries <= 0) return i;
      tries += TRIES_PER_BOX;
      const left = boxes[i << 2];
      const top = boxes[(i << 2) | 1];
      const reachRight = boxes[(i << 2) | 2] - deeperThan;
      const reachDown = boxes[(i << 2) | 3] - deeperThan;
      const leastRight = left + deeperThan;
      const leastBottom = top + deeperThan;
      const start = axis === 0 ? left : top;
      const reach = axis === 0 ? reachRight : reachDown;
      const reachAcross = axis === 0 ? reachDown : reachRight;
      const pastReach = stepOf((reach - 1 - fromAlong) * perColumn, columns) + 1;
      for (let band = own, j = i + 1; ;) {
        const end = cellStarts[Math.imul(band, columns) + pastReach];
        for (tries--; j < end; j++) {
          const at = j << 2;
          tries--;
          // One branch rather than four, none of which the processor could predict.
          const meets =
            Number(boxes[at] < reachRight) &
            Number(boxes[at | 1] < reachDown) &
            Number(boxes[at | 2] > leastRight) &
            Number(boxes[at | 3] > leastBottom);
          if (meets === 0) continue;
          if (left < firstLeft && boxes[at] < firstLeft) continue;
          if (top < firstTop && boxes[at | 1] < firstTop) continue;
          tries += TRIES_PER_PAIR;
          const a = Math.min(numbers[i], numbers[j]);
          if (!visit(a, Math.max(numbers[i], numbers[j]))) return STOPPED;
        }
        if (++band === bands || earliest[band] >= reachAcross) break;
        const column = stepOf((start - longest[band] + 1 - fromAlong) * perColumn, columns);
        j = cellStarts[Math.imul(band, columns) + column];
      }
    }
  }
  return i;
}
