// How far a piece can step. Every rule but `shift` is built on this.
import { axisOf, barrierAt, BOTTOM, cellBeside, linkOf, RIGHT, type Barrier } from './board';
import { EMPTY, type Occupancy } from './occupancy';
import { GONE, WALL, type Board, type Direction } from './puzzle';
import type { BoardState } from './state';

/** How a piece comes to be gone. */
export type Fate = 'fall' | 'leave' | 'clear';

/** What blocks a slide. It lies on that side of `cell`, where the piece stands or would stand. */
export type Obstacle = {
  readonly cell: number;
  readonly side: Direction;
  /** The piece that it holds, where that is not the mover but one that the mover pushes. */
  readonly pushed?: number;
} & (
  | { readonly by: Barrier | 'axis' }
  | { readonly by: 'piece'; readonly piece: number }
  /** An exit that is for other pieces. */
  | { readonly by: 'exit' }
  /** The piece is gone already, or would be before its last step. */
  | { readonly by: 'gone' | Fate }
  /** The piece has no `push=`. */
  | { readonly by: 'passive' }
  /** This piece is one more than the `most` that the mover can push. */
  | { readonly by: 'load'; readonly piece: number; readonly most: number }
);

/** The obstacle that a piece meets after so many steps. */
export interface Halt {
  readonly steps: number;
  readonly obstacle: Obstacle;
}

/** The first thing in a piece's way while all others stand still. The floor is not looked at. */
export function reachOf(state: BoardState, piece: number, direction: Direction): Halt {
  return haltsAhead(state, piece, direction).reduce((nearest, halt) =>
    halt.steps < nearest.steps ? halt : nearest,
  );
}

/** What each of a piece's leading cells would run into within so many steps, or at last. */
export function haltsAhead(
  state: BoardState,
  piece: number,
  direction: Direction,
  within = Infinity,
): Halt[] {
  const { puzzle, position } = state;
  const { axis, offsets } = puzzle.pieces[piece];
  if (position[piece] === GONE) {
    return [{ steps: 0, obstacle: { by: 'gone', cell: 0, side: direction } }];
  }
  if (axis !== 'both' && axis !== axisOf(direction)) {
    const cell = position[piece] + offsets[0];
    return [{ steps: 0, obstacle: { by: 'axis', cell, side: direction } }];
  }
  const halts: Halt[] = [];
  for (const offset of offsets) {
    const cell = position[piece] + offset;
    const headOn = haltOfCell(state, cell, direction, within);
    if (headOn) halts.push(headOn);
    const endOn = offsets.length > 1 ? haltOfSeam(state, cell, direction, within) : undefined;
    if (endOn) halts.push(endOn);
  }
  return halts;
}

/** Undefined if the cell only follows another of its own piece, which is stopped sooner. */
function haltOfCell(
  state: BoardState,
  from: number,
  side: Direction,
  within: number,
): Halt | undefined {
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

/** Where two cells of a piece that travel side by side would get a fence between them. */
function haltOfSeam(
  state: BoardState,
  from: number,
  direction: Direction,
  within: number,
): Halt | undefined {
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
