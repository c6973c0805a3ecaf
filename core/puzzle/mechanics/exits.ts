import { memoize } from '../../memoize';
import { SIDES, writeSide } from '../board';
import { piecesWithLabel, writeLabel } from '../labels';
import type { Board, Direction, Exit, Piece } from '../puzzle';
import { collisionsAhead, type Obstacle } from '../collisions';
import type { BoardState } from '../state';
import type { Mechanic } from './mechanic';

export const exits: Mechanic = {
  title: 'exits',
  rules: ['step', 'glide', 'tilt'],
  keeps: ['onePiece', 'stepwise', 'symmetric'],
  interruptsTilts: true,
  // Pieces that an exit treats differently already have different movement keys.
  comparesCodes: false,
  isIn: ({ board }) => board.exits.length > 0,
  toData: ({ board }) => ({
    exits: board.exits.map(({ cell, side, labels }) => ({ cell, side: SIDES[side], for: labels })),
  }),
  toStatements: (puzzle) =>
    puzzle.board.exits.flatMap((exit) => {
      const labels = exit.labels?.filter((label) => piecesWithLabel(puzzle, label).length > 0);
      const options = labels?.map((label) => ` for=${writeLabel(label)}`).join('') ?? '';
      return labels?.length === 0 ? [] : `exit ${writeSide(puzzle.board, exit)}${options}`;
    }),
};

const exitsByLink = memoize(
  (all: readonly Exit[]) => new Map(all.map((exit) => [4 * exit.cell + exit.side, exit])),
);

export function exitAt(board: Board, cell: number, side: Direction): Exit | undefined {
  return exitsByLink(board.exits).get(4 * cell + side);
}

export function exitTakes(exit: Exit | undefined, { label }: Piece): boolean {
  if (!exit) return false;
  return !exit.labels || (label !== undefined && exit.labels.includes(label));
}

/** Returns what stops a piece at the edge from leaving the board, or undefined if it can leave. */
export function obstacleToLeaving(
  state: BoardState,
  piece: number,
  direction: Direction,
): Obstacle | undefined {
  const { board, pieces } = state.puzzle;
  const collisions = collisionsAhead(state, piece, direction).sort((a, b) => a.steps - b.steps);
  for (const { obstacle } of collisions) {
    const exit = obstacle.by === 'edge' && exitAt(board, obstacle.cell, direction);
    if (!exit) return obstacle;
    if (!exitTakes(exit, pieces[piece])) return { by: 'exit', cell: exit.cell, side: direction };
  }
  return undefined;
}
