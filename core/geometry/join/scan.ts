import type { Join, Region } from './region';
import { bandsAcross, type Spread } from './spread';

/** A scan earns tries for each box that it passes and each pair that it finds. */
const TRIES_PER_BOX = 32;
const TRIES_PER_PAIR = 16;
/** It starts with enough for this many boxes that reach past all the others. */
const HEAD_START = 16;

const CELLS_PER_BOX = 2;
/** With more than this many others in the average box's cell, the sample has missed clusters. */
const MOST_CELLMATES = 16;

/**
 * Scans one region after another, reusing its arrays so that they stay in the cache.
 *
 * A region is laid out in bands, and each band in cells along its length. A box belongs to the cell
 * in which it starts, and looks for partners ahead in its own band, and in the bands that it reaches.
 */
export class Scanner {
  /** In the order of their cells: each box's number, and its starts and reaches, along and across. */
  private numbers = new Int32Array(0);
  private edges = new Float64Array(0);
  /** The cell of each of the region's members. */
  private cells = new Int32Array(0);
  /** Where each cell starts among the sorted boxes, and then where the last one ends. */
  private cellStarts = new Int32Array(0);
  /** For each band: how long its longest box is, and where across it the first one starts. */
  private longest = new Float64Array(0);
  private earliest = new Float64Array(0);

  constructor(private readonly join: Join) {}

  /**
   * Returns true at the end, and false if the visitor stopped it. If it runs out of tries, or `isWary`
   * and finds clusters, it returns the boxes that it has not passed, which hold all pairs that are left.
   */
  scan(region: Region, along: Spread, across: Spread, isWary: boolean): Region | boolean {
    const { members } = region;
    const count = members.length;
    if (count < 2) return true;
    const bands = bandsAcross(across, count);
    const grid = new Grid(along, across, bands, Math.ceil((CELLS_PER_BOX * count) / bands));
    this.reserve(count, grid);
    this.findCells(members, grid);
    const cellmates = this.countCells(count, grid);
    if (isWary && cellmates > MOST_CELLMATES * count) return region;
    this.sortIntoCells(members, grid);
    this.measureBands(grid);
    const passed = this.tryNeighbours(region, grid);
    if (passed < 0 || passed === count) return passed === count;
    return { ...region, members: this.numbers.slice(passed, count) };
  }

  private reserve(count: number, { bands, columns }: Grid): void {
    if (count > this.numbers.length) {
      const capacity = count + (count >> 2);
      this.numbers = new Int32Array(capacity);
      this.edges = new Float64Array(4 * capacity);
      this.cells = new Int32Array(capacity);
    }
    if (bands * columns + 2 > this.cellStarts.length)
      this.cellStarts = new Int32Array(3 * count + 2);
    if (bands > this.longest.length) {
      this.longest = new Float64Array(2 * bands);
      this.earliest = new Float64Array(2 * bands);
    }
  }

  /** The boxes lie all over memory. In a loop that does little else, many are fetched at once. */
  private findCells(members: Int32Array, grid: Grid): void {
    const { boxes } = this.join;
    const { cells } = this;
    const { axis, columns, bands, fromAlong, fromAcross, perColumn, perBand } = grid;
    for (let i = 0; i < members.length; i++) {
      const at = members[i] << 2;
      const band = stepOf((boxes[at | (axis ^ 1)] - fromAcross) * perBand, bands);
      cells[i] =
        Math.imul(band, columns) + stepOf((boxes[at | axis] - fromAlong) * perColumn, columns);
    }
  }

  /** The first half of a counting sort. Gives how many pairs share a cell. */
  private countCells(count: number, { bands, columns }: Grid): number {
    const { cells, cellStarts } = this;
    const last = bands * columns + 1;
    cellStarts.fill(0, 0, last + 1);
    let cellmates = 0;
    for (let i = 0; i < count; i++) cellmates += cellStarts[cells[i] + 2]++;
    // Each cell's start stands one place late, and moves up to the next one's as its boxes are placed.
    for (let at = 2, end = 0; at <= last; at++) cellStarts[at] = end = (end + cellStarts[at]) | 0;
    return cellmates;
  }

  private sortIntoCells(members: Int32Array, { axis }: Grid): void {
    const { boxes, deeperThan } = this.join;
    const { cells, cellStarts, numbers, edges } = this;
    for (let i = 0; i < members.length; i++) {
      const n = members[i];
      const place = cellStarts[cells[i] + 1]++;
      const from = (n << 2) | axis;
      const to = place << 2;
      numbers[place] = n;
      edges[to] = boxes[from];
      edges[to | 1] = boxes[from ^ 1];
      edges[to | 2] = boxes[from | 2] - deeperThan;
      edges[to | 3] = boxes[(from ^ 1) | 2] - deeperThan;
    }
  }

  private measureBands({ bands, columns }: Grid): void {
    const { cellStarts, edges } = this;
    for (let band = 1; band < bands; band++) {
      let longest = -Infinity;
      let earliest = Infinity;
      const end = cellStarts[(band + 1) * columns] << 2;
      for (let at = cellStarts[band * columns] << 2; at < end; at += 4) {
        const length = edges[at | 2] - edges[at];
        if (length > longest) longest = length;
        if (edges[at | 1] < earliest) earliest = edges[at | 1];
      }
      this.longest[band] = longest;
      this.earliest[band] = earliest;
    }
    // So that a box stops at the first band that it does not reach, an empty one takes the next's.
    for (let band = bands - 2; band > 0; band--) {
      this.earliest[band] = Math.min(this.earliest[band], this.earliest[band + 1]);
    }
  }

  /** Returns how many boxes it passed, or -1 if the visitor stopped it. */
  private tryNeighbours(region: Region, grid: Grid): number {
    const { visit } = this.join;
    const { numbers, edges, cellStarts, longest, earliest } = this;
    const { axis, bands, columns, fromAlong, perColumn } = grid;
    const firstAlong = axis === 0 ? region.left : region.top;
    const firstAcross = axis === 0 ? region.top : region.left;
    let tries = HEAD_START * region.members.length;
    let i = 0;
    for (let own = 0; own < bands; own++) {
      for (const bandEnd = cellStarts[(own + 1) * columns]; i < bandEnd; i++) {
        if (tries <= 0) return i;
        tries += TRIES_PER_BOX;
        const start = edges[i << 2];
        const side = edges[(i << 2) | 1];
        const reach = edges[(i << 2) | 2];
        const reachAcross = edges[(i << 2) | 3];
        const pastReach = stepOf((reach - 1 - fromAlong) * perColumn, columns) + 1;
        for (let band = own, j = i + 1; ;) {
          const end = cellStarts[Math.imul(band, columns) + pastReach];
          for (tries--; j < end; j++) {
            const at = j << 2;
            tries--;
            // One branch rather than four, none of which the processor could predict.
            const meets =
              Number(edges[at] < reach) &
              Number(edges[at | 1] < reachAcross) &
              Number(edges[at | 2] > start) &
              Number(edges[at | 3] > side);
            if (meets === 0) continue;
            if (start < firstAlong && edges[at] < firstAlong) continue;
            if (side < firstAcross && edges[at | 1] < firstAcross) continue;
            tries += TRIES_PER_PAIR;
            if (!visit(Math.min(numbers[i], numbers[j]), Math.max(numbers[i], numbers[j])))
              return -1;
          }
          if (++band === bands || earliest[band] >= reachAcross) break;
          const column = stepOf((start - longest[band] + 1 - fromAlong) * perColumn, columns);
          j = cellStarts[Math.imul(band, columns) + column];
        }
      }
    }
    return i;
  }
}

class Grid {
  readonly axis: number;
  readonly fromAlong: number;
  readonly fromAcross: number;
  /** Columns and bands to a unit of length. */
  readonly perColumn: number;
  readonly perBand: number;

  constructor(
    along: Spread,
    across: Spread,
    readonly bands: number,
    readonly columns: number,
  ) {
    this.axis = along.axis;
    this.fromAlong = along.from;
    this.fromAcross = across.from;
    this.perColumn = columns / along.length;
    this.perBand = bands / across.length;
  }
}

/** What lies beyond either end falls in the step at that end. */
function stepOf(place: number, steps: number): number {
  return place < steps ? (place > 0 ? place | 0 : 0) : steps - 1;
}
