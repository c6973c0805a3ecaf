import type { Anchors } from '../lineup';

/** The distance of what can never be reached. It is small enough to be added up as an integer. */
export const UNREACHABLE = 1 << 29;

/** Bounds stop here, so that a sum of several is never taken for UNREACHABLE. */
export const FARTHEST = 1 << 26;

/** Never says more than the fewest moves that solve a position. */
export interface Bound {
  /** UNREACHABLE or more proves that nothing solves it. */
  movesFrom(anchors: Anchors): number;
}
