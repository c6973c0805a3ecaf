import {
  axisOf,
  barrierAt,
  BOTTOM,
  DIRECTIONS,
  exitAt,
  exitTakes,
  isOnStop,
  isOverHoles,
  mechanicsOf,
  RIGHT,
  strideOf,
  WALL,
  type Board,
  type Direction,
  type Piece,
  type Puzzle,
} from '../puzzle';

/** The features of a board, so that a shape can skip checks for those that it lacks. */
interface Terrain {
  readonly hasThinBarriers: boolean;
  readonly hasHoles: boolean;
  readonly hasStops: boolean;
  readonly hasExits: boolean;
}

/** A board with more cells outgrows the processor's caches, so each lookup costs more. */
const CACHED_CELLS = 1 << 14;

export function terrainOf(puzzle: Puzzle): Terrain {
  const { board } = puzzle;
  const mechanics = mechanicsOf(puzzle);
  const isThin = (next: number, link: number): boolean => {
    const barrier = next === WALL && barrierAt(board, link >> 2, DIRECTIONS[link & 3]);
    return barrier === 'fence' || barrier === 'door';
  };
  return {
    hasThinBarriers: mechanics.includes('large-piece') && board.adjacency.some(isThin),
    hasHoles: mechanics.includes('hole'),
    hasStops: mechanics.includes('stop'),
    hasExits: mechanics.includes('exit'),
  };
}

/** The precomputed step checks for all pieces that move in the same way. */
export class Shape {
  readonly offsets: Int32Array;
  readonly isRectangle: boolean;
  /** The directions that its axis allows. */
  readonly directions: readonly Direction[];
  /** Roughly how many cells one step checks. */
  readonly stepCost: number;
  /** The work of trying one step. */
  readonly stepWork: number;
  /** How many steps the last glide took. */
  glided = 0;
  /** By direction: the leading cells, which step onto cells outside the piece. */
  private readonly fronts: readonly Int32Array[];
  /** By direction: the cells that step onto the piece's own cells. Only a door can block those. */
  private readonly followers: readonly Int32Array[];
  /**
   * By direction: the cells that travel side by side with another of the piece. A fence may not
   * come between.
   */
  private readonly seams: readonly Int32Array[];
  private readonly hasInnerChecks: boolean;

  constructor(
    private readonly board: Board,
    readonly piece: Piece,
    private readonly terrain: Terrain,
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
    this.hasInnerChecks = terrain.hasThinBarriers && offsets.length > 1;
    this.fronts = select((offset, side) => !isJoined(offset, side));
    this.followers = this.hasInnerChecks ? select(isJoined) : [];
    this.seams = this.hasInnerChecks ? select((it, side) => isJoined(it, across(side))) : [];
    this.stepCost = this.hasInnerChecks
      ? 4 * offsets.length
      : Math.max(this.fronts[RIGHT].length, this.fronts[BOTTOM].length);
    const floorCost = terrain.hasStops ? offsets.length : Number(terrain.hasHoles);
    this.stepWork =
      (5 + 2 * (this.stepCost + floorCost)) * (board.walls.length > CACHED_CELLS ? 4 : 1);
  }

  /**
   * Whether the piece can step in one of its `directions`, if other pieces cover the `taken` cells.
   */
  canStep(anchor: number, direction: Direction, taken: Uint8Array): boolean {
    const { adjacency } = this.board;
    const front = this.fronts[direction];
    for (let i = 0; i < front.length; i++) {
      const next = adjacency[4 * (anchor + front[i]) + direction];
      if (next === WALL || taken[next] !== 0) return false;
    }
    return !this.hasInnerChecks || this.staysWhole(anchor, direction);
  }

  /** Whether the piece falls when it steps to this anchor. */
  fallsAt(anchor: number): boolean {
    return this.terrain.hasHoles && isOverHoles(this.board, this.piece, anchor);
  }

  /** Whether a rectangle that cannot step can leave through an exit. */
  canLeave(anchor: number, direction: Direction): boolean {
    if (!this.terrain.hasExits) return false;
    const front = this.fronts[direction];
    for (let i = 0; i < front.length; i++) {
      if (!exitTakes(exitAt(this.board, anchor + front[i], direction), this.piece)) return false;
    }
    return !this.hasInnerChecks || this.canFollow(anchor, direction);
  }

  /** Returns where the piece ends if it steps as far as it can, or `gone` if it falls or leaves. */
  glide(
    anchor: number,
    direction: Direction,
    stride: number,
    taken: Uint8Array,
    gone: number,
  ): number {
    let at = anchor;
    for (this.glided = 0; this.canStep(at, direction, taken); this.glided++) {
      at += stride;
      if (this.fallsAt(at)) return gone;
      if (this.terrain.hasStops && isOnStop(this.board, this.piece, at)) return at;
    }
    return this.canLeave(at, direction) ? gone : at;
  }

  /** Returns the anchors at which the bounding box is on the board, in ascending order. */
  places(): number[] {
    const { width, height } = this.board;
    const places: number[] = [];
    for (let y = 0; y + this.piece.height <= height; y++) {
      for (let x = 0; x + this.piece.width <= width; x++) places.push(y * width + x);
    }
    return places;
  }

  /** Whether its bounding box is on the board. */
  fitsAt(anchor: number): boolean {
    const { width, height } = this.board;
    const fitsAcross = (anchor % width) + this.piece.width <= width;
    return anchor >= 0 && fitsAcross && anchor < (height - this.piece.height + 1) * width;
  }

  /** Sets the piece's cells to `value`. A gone piece covers no cells. */
  cover(cells: Uint8Array, anchor: number, value: 0 | 1): void {
    const { offsets } = this;
    if (anchor === cells.length) return;
    for (let i = 0; i < offsets.length; i++) cells[anchor + offsets[i]] = value;
  }

  private staysWhole(anchor: number, direction: Direction): boolean {
    const { board } = this;
    const reached = anchor + strideOf(board, direction);
    const side = across(direction);
    return (
      this.canFollow(anchor, direction) &&
      this.seams[direction].every((it) => barrierAt(board, reached + it, side) !== 'fence')
    );
  }

  private canFollow(anchor: number, direction: Direction): boolean {
    const { adjacency } = this.board;
    return this.followers[direction].every(
      (it) => adjacency[4 * (anchor + it) + direction] !== WALL,
    );
  }
}

function across(direction: Direction): Direction {
  return axisOf(direction) === 'x' ? BOTTOM : RIGHT;
}
