// Where a route's line runs, for labels to keep clear of. All lengths are pixels.
import { boxOf, grow, union, type Box } from '../../geometry';

const HALF_WIDTH = 2;
/** Keeping clear of every leg of a maze would slow a frame. */
const MAX_LEGS = 50;

export interface DrawnRoute {
  readonly mover: number;
  /** The mover's box at each corner. Empty if the route is blocked. */
  readonly path: readonly Box[];
}

/** Returns a thin box for each straight part of the line that the mover's centre follows. */
export function legsOf(path: readonly Box[]): Box[] {
  const centres = path
    .slice(0, MAX_LEGS + 1)
    .map(({ left, top, right, bottom }) => boxOf((left + right) / 2, (top + bottom) / 2, 0, 0));
  return centres.slice(1).map((to, at) => grow(union(centres[at], to), HALF_WIDTH));
}
