// Collision of a box that moves in a straight line. Slide mode and the library's `sweep` use it.
import { grow, translate, union, type Box } from './box';
import type { BoxIndex } from './box-index';
import type { Exact } from './exact';

export type Side = keyof Box;

export interface Motion {
  readonly box: Box;
  readonly dx: Exact;
  readonly dy: Exact;
}

export interface Impact {
  /** The part of the motion, from 0 to 1, that is free. */
  readonly time: number;
  /** The side of the obstacle that is hit. */
  readonly side: Side;
}

export interface SweepHit extends Impact {
  readonly index: number;
}

/**
 * When a moving box would start to share area with an obstacle. Sliding along an edge, or ending
 * flush against one, is not an impact. A box that overlaps already hits the nearest side at time 0.
 */
export function impactOf({ box, dx, dy }: Motion, obstacle: Box): Impact | undefined {
  const [enterX, leaveX] = overlapTimes(obstacle.left - box.right, obstacle.right - box.left, dx);
  const [enterY, leaveY] = overlapTimes(obstacle.top - box.bottom, obstacle.bottom - box.top, dy);
  const enter = Math.max(enterX, enterY);
  if (Math.max(enter, 0) >= Math.min(leaveX, leaveY, 1)) return undefined;
  if (enter < 0) return { time: 0, side: nearestSide(box, obstacle) };
  const time = enter + 0;
  if (enterX >= enterY) return { time, side: dx > 0 ? 'left' : 'right' };
  return { time, side: dy > 0 ? 'top' : 'bottom' };
}

/**
 * The first box of an index that a moving box hits, and the lowest-numbered one in a tie.
 * `obstacleOf` returns the box to avoid for each, or undefined to pass through it. That box may
 * be up to `margin` larger on each side than the one in the index.
 */
export function sweep(
  index: BoxIndex,
  motion: Motion,
  obstacleOf: (n: number) => Box | undefined,
  margin: Exact = 0,
): SweepHit | undefined {
  let first: SweepHit | undefined;
  index.search({
    box: union(motion.box, translate(motion.box, motion.dx, motion.dy)),
    deeperThan: -margin,
    skips(node) {
      const impact = impactOf(motion, grow(index.boundsOf(node), margin));
      return !impact || impact.time > (first?.time ?? 1);
    },
    visit(n) {
      const obstacle = obstacleOf(n);
      const impact = obstacle && impactOf(motion, obstacle);
      if (impact && (!first || (impact.time - first.time || n - first.index) < 0)) {
        first = { index: n, ...impact };
      }
      return true;
    },
  });
  return first;
}

/** The open interval of time in which an offset that grows at `speed` is between two bounds. */
function overlapTimes(from: Exact, to: Exact, speed: Exact): [number, number] {
  if (speed === 0) return from < 0 && to > 0 ? [-Infinity, Infinity] : [Infinity, -Infinity];
  return speed > 0 ? [from / speed, to / speed] : [to / speed, from / speed];
}

function nearestSide(box: Box, obstacle: Box): Side {
  const depths: [Side, Exact][] = [
    ['left', box.right - obstacle.left],
    ['right', obstacle.right - box.left],
    ['top', box.bottom - obstacle.top],
    ['bottom', obstacle.bottom - box.top],
  ];
  return depths.reduce((least, next) => (next[1] < least[1] ? next : least))[0];
}
