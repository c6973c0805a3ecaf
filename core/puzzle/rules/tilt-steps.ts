import type { Direction } from '../puzzle';
import { haltsAhead } from '../reach';
import type { BoardState } from '../state';

interface Follower {
  readonly piece: number;
  /** The empty cells between it and the piece that it follows. */
  readonly gap: number;
}

/**
 * How many steps each piece takes in a tilt, where none falls, meets a stop or leaves.
 *
 * A piece that has stopped never starts again, and gaps only close once the piece ahead has
 * stopped. So a piece goes as far as the board lets it, or as far as a piece ahead plus the gap
 * to it, whichever is least. That is a shortest-path problem, which Dijkstra's method solves in
 * one pass, also for pieces that are hooked into each other.
 */
export function tiltSteps(state: BoardState, direction: Direction): Int32Array {
  const { pieces, board } = state.puzzle;
  const farthest = Math.max(board.width, board.height);
  const steps = new Int32Array(pieces.length).fill(farthest);
  const followers = new Array<Follower[] | undefined>(pieces.length);
  const stoppedAfter = Array.from({ length: farthest }, (): number[] => []);

  const stop = (piece: number, after: number): void => {
    if (after >= steps[piece]) return;
    steps[piece] = after;
    stoppedAfter[after].push(piece);
  };

  for (let piece = 0; piece < pieces.length; piece++) {
    for (const { steps: gap, obstacle } of haltsAhead(state, piece, direction)) {
      if (obstacle.by === 'piece') (followers[obstacle.piece] ??= []).push({ piece, gap });
      else stop(piece, gap);
    }
  }
  stoppedAfter.forEach((stopped, after) => {
    // The list grows while it is walked, by followers with no gap.
    for (const leader of stopped) {
      if (steps[leader] < after) continue;
      for (const { piece, gap } of followers[leader] ?? []) stop(piece, after + gap);
    }
  });
  return steps;
}
