// How far a piece can step. The `step`, `glide` and `tilt` rules are all built on this.
import { axisOf, barrierAt, BOTTOM, cellBeside, linkOf, RIGHT, type Barrier } from './board';
import { EMPTY, type Occupancy } from './occupancy';
import { WALL, type Board, type Direction, type Position, type Puzzle } from './puzzle';

/** What stops a slide. It lies on that side of `cell`, where the piece stands or would stand. */
export type Obstacle =
  | { readonly by: Barrier | 'axis'; readonly cell: number; readonly side: Direction }
  | {
      readonly by: 'piece';
      readonly cell: number;
      readonly side: Direction;
      readonly piece: number;
    };

/** The obstacle that a piece meets after so many steps. */
export interface Stop {
  readonly steps: number;
  readonly obstacle: Obstacle;
}

/** A position, with the occupancy that goes with it. */
export interface Standing {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly occupancy: Occupancy;
}

/** The first thing that stops a piece while all others stand still. */
export function reachOf(standing: Standing, piece: number, direction: Direction): Stop {
  return stopsAhead(standing, piece, direction).reduce((nearest, stop) =>
    stop.steps < nearest.steps ? stop : nearest,
  );
}

/** What each of a piece's leading cells would run into. There is always at least one stop. */
export function stopsAhead(standing: Standing, piece: number, direction: Direction): Stop[] {
  const { puzzle, position } = standing;
  const { axis, offsets } = puzzle.pieces[piece];
  if (axis !== 'both' && axis !== axisOf(direction)) {
    const cell = position[piece] + offsets[0];
    return [{ steps: 0, obstacle: { by: 'axis', cell, side: direction } }];
  }
  const stops: Stop[] = [];
  for (const offset of offsets) {
    const cell = position[piece] + offset;
    const headOn = stopOfCell(standing, cell, direction);
    if (headOn) stops.push(headOn);
    const endOn = offsets.length > 1 ? stopOfSeam(standing, cell, direction) : undefined;
    if (endOn) stops.push(endOn);
  }
  return stops;
}

/** Undefined if the cell only follows another of its own piece, which is stopped sooner. */
function stopOfCell(standing: Standing, from: number, side: Direction): Stop | undefined {
  const { puzzle, occupancy } = standing;
  for (let cell = from, steps = 0; ; steps++) {
    const by = barrierAt(puzzle.board, cell, side);
    if (by) return { steps, obstacle: { by, cell, side } };
    const next = linkOf(puzzle.board, cell, side);
    const piece = occupancy[next];
    if (piece === occupancy[from]) return undefined;
    if (piece !== EMPTY) return { steps, obstacle: { by: 'piece', cell, side, piece } };
    cell = next;
  }
}

/** Where two cells of a piece that travel side by side would get a fence between them. */
function stopOfSeam(standing: Standing, from: number, direction: Direction): Stop | undefined {
  const { puzzle, occupancy } = standing;
  const { board } = puzzle;
  const piece = occupancy[from];
  const side = axisOf(direction) === 'x' ? BOTTOM : RIGHT;
  if (!isSeam(board, occupancy, piece, from, side)) return undefined;
  let cell = linkOf(board, from, direction);
  // A seam further ahead in the same piece meets any fence first.
  for (let steps = 0; cell !== WALL && !isSeam(board, occupancy, piece, cell, side); steps++) {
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
