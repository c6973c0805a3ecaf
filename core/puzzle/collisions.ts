// Finds how far a piece can travel before it hits something. All rules but `shift` use this.
import { axisOf, barrierAt, BOTTOM, cellBeside, linkOf, RIGHT, type Barrier } from './board';
import { EMPTY, type Occupancy } from './occupancy';
import { GONE, WALL, type Board, type Direction } from './puzzle';
import type { BoardState } from './state';

/** How a piece is removed from the board. */
export type RemovalCause = 'fall' | 'leave' | 'clear';

/**
 * What blocks a slide. It is at `side` of `cell`, which is where the piece stands or would stop.
 */
export type Obstacle = {
  readonly cell: number;
  readonly side: Direction;
  /** Set if the blocked piece is one that the mover pushes, and not the mover itself. */
  readonly pushed?: number;
} & (
  | { readonly by: Barrier | 'axis' }
  | { readonly by: 'piece'; readonly piece: number }
  /** An exit that does not accept this piece. */
  | { readonly by: 'exit' }
  /** The piece is already gone, or would be removed before its last step. */
  | { readonly by: 'gone' | RemovalCause }
  /** The piece has no `push=`. */
  | { readonly by: 'passive' }
  /** The mover can push `most` pieces, and `piece` is one too many. */
  | { readonly by: 'load'; readonly piece: number; readonly most: number }
);

/** An obstacle, and the number of steps that a piece can take before it. */
export interface Collision {
  readonly steps: number;
  readonly obstacle: Obstacle;
}

/**
 * Returns the first obstacle in a piece's way if no other piece moves. Holes and stops are ignored.
 */
export function firstCollision(state: BoardState, piece: number, direction: Direction): Collision {
  return collisionsAhead(state, piece, direction).reduce((nearest, collision) =>
    collision.steps < nearest.steps ? collision : nearest,
  );
}

/**
 * Returns the obstacle that each leading cell of a piece would hit within the given number of
 * steps.
 */
export function collisionsAhead(
  state: BoardState,
  piece: number,
  direction: Direction,
  within = Infinity,
): Collision[] {
  const { puzzle, position } = state;
  const { axis, offsets } = puzzle.pieces[piece];
  if (position[piece] === GONE) {
    return [{ steps: 0, obstacle: { by: 'gone', cell: 0, side: direction } }];
  }
  if (axis !== 'both' && axis !== axisOf(direction)) {
    const cell = position[piece] + offsets[0];
    return [{ steps: 0, obstacle: { by: 'axis', cell, side: direction } }];
  }
  const collisions: Collision[] = [];
  for (const offset of offsets) {
    const cell = position[piece] + offset;
    const headOn = collisionOfCell(state, cell, direction, within);
    if (headOn) collisions.push(headOn);
    const endOn = offsets.length > 1 ? collisionOfSeam(state, cell, direction, within) : undefined;
    if (endOn) collisions.push(endOn);
  }
  return collisions;
}

/**
 * Returns undefined for a cell that follows another cell of its own piece, which would hit first.
 */
function collisionOfCell(
  state: BoardState,
  from: number,
  side: Direction,
  within: number,
): Collision | undefined {
  const { puzzle, occupancy } = state;
  for (let cell = from, steps = 0; steps < within; steps++) {
    const by = barrierAt(puzzle.board, cell, side);
    if (by) return { steps, obstacle: { by, cell, side } };
    const next = linkOf(puzzle.board, cell, side);
    const piece = occupancy[next];
    if (piece === occupancy[from]) return undefined;
    if (piece !== EMPTY) return { steps, obstacle: { by: 'piece', cell, side, piece } };
    cell = next;
  }
  return undefined;
}

/** Finds a fence that would come between two cells of a piece that travel side by side. */
function collisionOfSeam(
  state: BoardState,
  from: number,
  direction: Direction,
  within: number,
): Collision | undefined {
  const { puzzle, occupancy } = state;
  const { board } = puzzle;
  const piece = occupancy[from];
  const side = axisOf(direction) === 'x' ? BOTTOM : RIGHT;
  if (!isSeam(board, occupancy, piece, from, side)) return undefined;
  let cell = linkOf(board, from, direction);
  for (let steps = 0; steps < within && cell !== WALL; steps++) {
    // A seam further ahead in the same piece meets any fence first.
    if (isSeam(board, occupancy, piece, cell, side)) break;
    if (barrierAt(board, cell, side) === 'fence') {
      return { steps, obstacle: { by: 'fence', cell, side } };
    }
    cell = linkOf(board, cell, direction);
  }
  return undefined;
}

function isSeam(
  board: Board,
  occupancy: Occupancy,
  piece: number,
  cell: number,
  side: Direction,
): boolean {
  if (occupancy[cell] !== piece) return false;
  const next = cellBeside(board, cell, side);
  return next !== WALL && occupancy[next] === piece;
}
