import { boxOf, ONE, type Box, type Exact } from '../../geometry';
import { NO_REPEAT, type Hierarchy } from './hierarchy';
import { COUNT, SIZE, SPACE } from '../graph/slots';

/** One `repeat=`, evaluated, within those that its line is repeated with. */
export class RepeatGrid {
  /** The number of copies, multiplied by those of all the outer grids. */
  readonly copies: number;
  /** The range of the copies' offsets from the first. */
  readonly reach: Box;
  /** The next grid outside it that has more than one cell. */
  readonly outerWithMany: RepeatGrid | undefined;

  constructor(
    readonly columns: number,
    readonly rows: number,
    readonly pitchX: Exact,
    readonly pitchY: Exact,
    readonly outer: RepeatGrid | undefined,
  ) {
    this.copies = this.cells * (outer?.copies ?? 1);
    this.outerWithMany = outer?.cells === 1 ? outer.outerWithMany : outer;
    const [x, y] = [(columns - 1) * pitchX, (rows - 1) * pitchY];
    const { left, top, right, bottom } = outer?.reach ?? boxOf(0, 0, 0, 0);
    this.reach = {
      left: left + Math.min(x, 0),
      top: top + Math.min(y, 0),
      right: right + Math.max(x, 0),
      bottom: bottom + Math.max(y, 0),
    };
  }

  get cells(): number {
    return this.columns * this.rows;
  }
}

/** The indices of a line's copy, outermost first. */
export function indicesOf(grid: RepeatGrid | undefined, copy: number): number[] {
  const indices = [];
  for (; grid; grid = grid.outer) {
    indices.push(copy % grid.cells);
    copy = Math.floor(copy / grid.cells);
  }
  return indices.reverse();
}

/** Returns undefined if there is no such copy. */
export function copyAt(
  grid: RepeatGrid | undefined,
  indices: readonly number[],
): number | undefined {
  let [copy, stride] = [0, 1];
  for (const index of indices.toReversed()) {
    if (!grid || index >= grid.cells) return undefined;
    copy += index * stride;
    stride *= grid.cells;
    grid = grid.outer;
  }
  return grid ? undefined : copy;
}

/** Returns the grid of each line, if it is repeated. `numberOf` reads a slot that is evaluated. */
export function gridsOf(
  hierarchy: Hierarchy,
  numberOf: (at: number, slot: number) => Exact,
): (at: number) => RepeatGrid | undefined {
  const known = new Map<number, RepeatGrid>();
  return (at) => {
    let repeat = hierarchy.repeats[at];
    if (repeat === NO_REPEAT) return undefined;
    const waiting = [];
    for (; repeat !== NO_REPEAT && !known.has(repeat); repeat = hierarchy.outerRepeat(repeat)) {
      waiting.push(repeat);
    }
    return waiting.reduceRight((outer, it) => {
      const [columns, rows] = [0, 1].map((axis) => numberOf(it, COUNT + axis) / ONE);
      const [x, y] = [0, 1].map((axis) => numberOf(it, SIZE + axis) + numberOf(it, SPACE + axis));
      const grid = new RepeatGrid(columns, rows, x, y, outer);
      known.set(it, grid);
      return grid;
    }, known.get(repeat));
  };
}
