import type { Board, Direction, Exit, Piece } from '../puzzle';
import { haltsAhead, type Obstacle } from '../reach';
import { remembered } from '../remembered';
import type { BoardState } from '../state';

const exitsByLink = remembered(
  (exits: readonly Exit[]) => new Map(exits.map((exit) => [4 * exit.cell + exit.side, exit])),
);

export function exitAt(board: Board, cell: number, side: Direction): Exit | undefined {
  return exitsByLink(board.exits).get(4 * cell + side);
}

export function exitTakes(exit: Exit | undefined, { label }: Piece): boolean {
  if (!exit) return false;
  return !exit.labels || (label !== undefined && exit.labels.includes(label));
}

/** What keeps a piece that stands at the edge from going straight out. Undefined if it leaves. */
export function obstacleToLeaving(
  state: BoardState,
  piece: number,
  direction: Direction,
): Obstacle | undefined {
  const { board, pieces } = state.puzzle;
  const halts = haltsAhead(state, piece, direction).sort((a, b) => a.steps - b.steps);
  for (const { obstacle } of halts) {
    const exit = obstacle.by === 'edge' && exitAt(board, obstacle.cell, direction);
    if (!exit) return obstacle;
    if (!exitTakes(exit, pieces[piece])) return { by: 'exit', cell: exit.cell, side: direction };
  }
  return undefined;
}
