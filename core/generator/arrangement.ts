import { GONE, makeBoard, type Goal, type Position, type Puzzle, xOf, yOf } from '../puzzle';
import type { Template } from './template';

/** One piece of the template on the board. */
export interface PieceOnBoard {
  /** The piece's index in the template, and the index of its rotation. */
  readonly piece: number;
  readonly rotation: number;
  readonly anchor: number;
}

/** What a level adds to its template. */
export interface Arrangement {
  readonly walls: readonly number[];
  readonly placements: readonly PieceOnBoard[];
}

export interface RatedArrangement {
  readonly arrangement: Arrangement;
  /**
   * The fewest moves that solve its start, which is the hardest of the positions that it reaches.
   */
  readonly moves: number;
}

export function puzzleOf(template: Template, { walls, placements }: Arrangement): Puzzle {
  const { puzzle, stock, fences, doors } = template;
  const allWalls = puzzle.board.walls.slice();
  for (const cell of walls) allWalls[cell] = 1;
  const renumbered = (goal: Goal): Goal =>
    goal.form === 'anchor'
      ? { ...goal, piece: placements.findIndex(({ piece }) => piece === goal.piece) }
      : goal;
  return {
    ...puzzle,
    board:
      walls.length > 0
        ? makeBoard({ ...puzzle.board, walls: allWalls, fences, doors })
        : puzzle.board,
    pieces: placements.map(({ piece, rotation }) => stock[piece].rotations[rotation]),
    start: positionOf(placements),
    goals: puzzle.goals.map(renumbered),
  };
}

function positionOf(placements: readonly PieceOnBoard[]): Position {
  return new Int32Array(placements.map(({ anchor }) => anchor));
}

/**
 * Returns a key that is equal for arrangements that differ only in how far along their lanes pieces
 * stand.
 */
export function signatureOf(
  { puzzle, stock }: Template,
  { walls, placements }: Arrangement,
): string {
  const words = placements.map(({ piece, rotation, anchor }) => {
    const { label, axis, offsets } = stock[piece].rotations[rotation];
    const lane = { x: yOf(puzzle.board, anchor), y: xOf(puzzle.board, anchor), both: anchor }[axis];
    return `${stock[piece].isNamed ? label : ''} ${offsets.join()} ${axis} ${lane}`;
  });
  return [...walls, ...words].sort().join(';');
}

/**
 * Restarts an arrangement from another position, without its gone pieces. Returns undefined if a
 * required piece is gone.
 */
export function startingAt(
  { stock }: Template,
  { walls, placements }: Arrangement,
  position: Position,
): Arrangement | undefined {
  const moved = placements.map((placement, at) => ({ ...placement, anchor: position[at] }));
  if (moved.some(({ piece, anchor }) => anchor === GONE && stock[piece].isRequired))
    return undefined;
  return { walls, placements: moved.filter(({ anchor }) => anchor !== GONE) };
}
