import { axisOf, barrierAt, BOTTOM, DIRECTIONS, RIGHT, strideOf } from '../puzzle/board';
import { WALL, type Board, type Direction, type Piece } from '../puzzle/puzzle';

/** How all pieces of one outline and axis step on a board. */
export class Shape {
  readonly offsets: Int32Array;
  readonly isRectangle: boolean;
  /** The directions that its axis allows. */
  readonly directions: readonly Direction[];
  /** About how many cells one step looks at. */
  readonly stepCost: number;
  /** By direction: the cells that step onto new ground. */
  private readonly fronts: readonly Int32Array[];
  /** By direction: the cells that step onto the piece's own ground. Only a door can stop those. */
  private readonly followers: readonly Int32Array[];
  /** By direction: the cells with one of the piece's own beside them, across that direction. */
  private readonly seams: readonly Int32Array[];
  private readonly hasInnerChecks: boolean;

  constructor(
    private readonly board: Board,
    readonly piece: Piece,
    hasFencesOrDoors: boolean,
  ) {
    const { offsets, width, height, axis } = piece;
    const own = new Set(offsets);
    const isJoined = (offset: number, side: Direction): boolean => {
      const next = offset + strideOf(board, side);
      const isInRow = Math.floor(next / board.width) === Math.floor(offset / board.width);
      return own.has(next) && (axisOf(side) === 'y' || isInRow);
    };
    const select = (test: (offset: number, side: Direction) => boolean): Int32Array[] =>
      DIRECTIONS.map((side) => new Int32Array(offsets.filter((offset) => test(offset, side))));

    this.offsets = new Int32Array(offsets);
    this.isRectangle = offsets.length === width * height;
    this.directions = DIRECTIONS.filter((side) => axis === 'both' || axis === axisOf(side));
    this.hasInnerChecks = hasFencesOrDoors && offsets.length > 1;
    this.fronts = select((offset, side) => !isJoined(offset, side));
    this.followers = this.hasInnerChecks ? select(isJoined) : [];
    this.seams = this.hasInnerChecks ? select((it, side) => isJoined(it, across(side))) : [];
    this.stepCost = this.hasInnerChecks
      ? 4 * offsets.length
      : Math.max(this.fronts[RIGHT].length, this.fronts[BOTTOM].length);
  }

  /** Whether it can step in one of its `directions`, among pieces that cover the `taken` cells. */
  canStep(anchor: number, direction: Direction, taken: Uint8Array): boolean {
    const { adjacency } = this.board;
    const front = this.fronts[direction];
    for (let i = 0; i < front.length; i++) {
      const next = adjacency[4 * (anchor + front[i]) + direction];
      if (next === WALL || taken[next] !== 0) return false;
    }
    return !this.hasInnerChecks || this.staysWhole(anchor, direction);
  }

  /** Where it stops when it steps until it is blocked. */
  glide(anchor: number, direction: Direction, stride: number, taken: Uint8Array): number {
    let at = anchor;
    while (this.canStep(at, direction, taken)) at += stride;
    return at;
  }

  /** Whether its bounding box is on the board. */
  fitsAt(anchor: number): boolean {
    const { width, height } = this.board;
    const fitsAcross = (anchor % width) + this.piece.width <= width;
    return anchor >= 0 && fitsAcross && anchor < (height - this.piece.height + 1) * width;
  }

  cover(cells: Uint8Array, anchor: number, value: 0 | 1): void {
    const { offsets } = this;
    for (let i = 0; i < offsets.length; i++) cells[anchor + offsets[i]] = value;
  }

  private staysWhole(anchor: number, direction: Direction): boolean {
    const { board } = this;
    const reached = anchor + strideOf(board, direction);
    const side = across(direction);
    return (
      this.followers[direction].every(
        (it) => board.adjacency[4 * (anchor + it) + direction] !== WALL,
      ) && this.seams[direction].every((it) => barrierAt(board, reached + it, side) !== 'fence')
    );
  }
}

function across(direction: Direction): Direction {
  return axisOf(direction) === 'x' ? BOTTOM : RIGHT;
}
