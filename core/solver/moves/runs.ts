import {
  BOTTOM,
  linkOf,
  opposite,
  RIGHT,
  strideOf,
  WALL,
  type Board,
  type Direction,
} from '../../puzzle';

/** The runs of a `shift` board in one direction. A run is identified by its first cell. */
export class Runs {
  /** The run that each cell belongs to. */
  readonly firstOf: Int32Array;
  /** The length of the run that starts at each cell, or 0 if none starts there. */
  readonly lengths: Int32Array;
  private readonly stride: number;

  constructor(
    board: Board,
    readonly direction: Direction,
  ) {
    this.firstOf = new Int32Array(board.walls.length);
    this.lengths = new Int32Array(board.walls.length);
    this.stride = strideOf(board, direction);
    for (let cell = 0; cell < board.walls.length; cell++) {
      const before = linkOf(board, cell, opposite(direction));
      this.firstOf[cell] = before === WALL ? cell : this.firstOf[before];
      this.lengths[this.firstOf[cell]]++;
    }
  }

  /**
   * Returns where a cell's piece goes when its run rotates, either way, by less than its length.
   */
  turn(cell: number, cells: number): number {
    const first = this.firstOf[cell];
    const span = this.lengths[first] * this.stride;
    const to = cell + cells * this.stride;
    return to < first ? to + span : to >= first + span ? to - span : to;
  }
}

export function rowsAndColumnsOf(board: Board): readonly [Runs, Runs] {
  return [new Runs(board, RIGHT), new Runs(board, BOTTOM)];
}
