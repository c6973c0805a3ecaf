import type { Anchors } from '../piece-slots';

/** The distance to something unreachable. A few of these can be added without overflowing. */
export const UNREACHABLE = 1 << 29;

/** Bounds are capped at this, so that a sum of several is never mistaken for UNREACHABLE. */
export const MAX_BOUND = 1 << 26;

/** A lower bound on the moves that solve a position (an admissible heuristic). */
export interface Bound {
  /** A result of UNREACHABLE or more proves that the position is unsolvable. */
  movesFrom(anchors: Anchors): number;
}
