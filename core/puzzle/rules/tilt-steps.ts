import type { Direction } from '../puzzle';
import { collisionsAhead } from '../collisions';
import type { BoardState } from '../state';

interface Follower {
  readonly piece: number;
  /** The empty cells between it and the piece that it follows. */
  readonly gap: number;
}

/**
 * Returns how many steps each piece takes in a tilt in which none falls, stops or leaves.
 *
 * A piece that has stopped never starts again, and gaps only close once the piece ahead has
 * stopped. So a piece goes as far as the board allows, or as far as a piece ahead plus the gap to
 * it, whichever is less. That is a shortest-path problem, which Dijkstra's algorithm solves in one
 * pass, even for pieces that are hooked into each other.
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
    for (const { steps: gap, obstacle } of collisionsAhead(state, piece, direction)) {
      if (obstacle.by === 'piece') (followers[obstacle.piece] ??= []).push({ piece, gap });
      else stop(piece, gap);
    }
  }
  stoppedAfter.forEach((stopped, after) => {
    // Followers with no gap join this list during the loop.
    for (const leader of stopped) {
      if (steps[leader] < after) continue;
      for (const { piece, gap } of followers[leader] ?? []) stop(piece, after + gap);
    }
  });
  return steps;
}
