// Prefix sums over the board, so that thousands of huge walls or pieces cost a single pass.
import { bisect } from '../../geometry';
import type { Grid } from '../board';

/** A rectangular block of cells. `right` and `bottom` are exclusive. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function isOnBoard(grid: Grid, { left, top, right, bottom }: Area): boolean {
  return left >= 0 && top >= 0 && right <= grid.width && bottom <= grid.height;
}

export function cellsIn(grid: Grid, { left, top, right, bottom }: Area): number[] {
  const cells: number[] = [];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) cells.push(y * grid.width + x);
  }
  return cells;
}

/** Returns the total weight of the areas that cover each cell. The areas must be on the board. */
export function coverageOf(
  grid: Grid,
  areas: readonly Area[],
  weightOf: (index: number) => number = () => 1,
): Float64Array {
  const { width, height } = grid;
  const corners = new Float64Array(width * height);
  const add = (x: number, y: number, weight: number): void => {
    if (x < width && y < height) corners[y * width + x] += weight;
  };
  areas.forEach(({ left, top, right, bottom }, index) => {
    const weight = weightOf(index);
    add(left, top, weight);
    add(right, top, -weight);
    add(left, bottom, -weight);
    add(right, bottom, weight);
  });
  return areas.length > 0 ? accumulate(grid, corners) : corners;
}

/** A set of cells that can quickly find its first member within any area. */
export class MarkedCells {
  private readonly sums: Float64Array;

  constructor(
    private readonly grid: Grid,
    isMarked: (cell: number) => boolean,
  ) {
    const marks = new Float64Array(grid.width * grid.height);
    for (let cell = 0; cell < marks.length; cell++) marks[cell] = Number(isMarked(cell));
    this.sums = accumulate(grid, marks);
  }

  /** Returns the first marked cell of the area in reading order. */
  firstIn(area: Area): number | undefined {
    if (!this.hasAnyIn(area)) return undefined;
    const { left, top, right, bottom } = area;
    const y = top + bisect(bottom - top, (dy) => this.hasAnyIn({ ...area, bottom: top + dy + 1 }));
    const row = { ...area, top: y, bottom: y + 1 };
    const x = left + bisect(right - left, (dx) => this.hasAnyIn({ ...row, right: left + dx + 1 }));
    return y * this.grid.width + x;
  }

  private hasAnyIn({ left, top, right, bottom }: Area): boolean {
    const before = (x: number, y: number): number =>
      x > 0 && y > 0 ? this.sums[(y - 1) * this.grid.width + x - 1] : 0;
    return (
      before(right, bottom) - before(left, bottom) - before(right, top) + before(left, top) > 0
    );
  }
}

/** Turns the values into two-dimensional prefix sums, in place. */
function accumulate({ width, height }: Grid, values: Float64Array): Float64Array {
  for (let y = 0; y < height; y++) {
    let inRow = 0;
    for (let cell = y * width; cell < (y + 1) * width; cell++) {
      inRow += values[cell];
      values[cell] = inRow + (y > 0 ? values[cell - width] : 0);
    }
  }
  return values;
}
