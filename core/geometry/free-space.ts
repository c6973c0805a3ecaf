// Two branch-and-bound searches for room among obstacles. Each tries its best candidate, asks what
// is in its way, and goes on with the four candidates on the sides of that. So they meet only the
// obstacles that matter, and the first free candidate is the best of all.
import { hasArea, intersection, type Box } from './box';
import { bisect } from './collections';
import type { Exact } from './exact';

export interface Point {
  readonly x: Exact;
  readonly y: Exact;
}

/** The searches stop after this many candidates, since an editor is waiting. */
const MAX_CANDIDATES = 1000;

/**
 * The point of `region` that is nearest to 0,0 and free. `obstacleAt` returns a box that has a point
 * strictly inside it, or undefined if the point is free.
 */
export function nearestFreePoint(
  region: Box,
  obstacleAt: (point: Point) => Box | undefined,
): Point | undefined {
  const nearestOf = (box: Box): Point => ({
    x: Math.min(Math.max(0, box.left), box.right),
    y: Math.min(Math.max(0, box.top), box.bottom),
  });
  const free = bestFirst(region, {
    isValid: (box) => box.left <= box.right && box.top <= box.bottom,
    cost: (box) => Math.hypot(nearestOf(box).x, nearestOf(box).y),
    split(box) {
      const obstacle = obstacleAt(nearestOf(box));
      if (!obstacle) return undefined;
      // Above and below get only what left and right leave, so that no place is searched twice.
      const { left, right } = intersection(box, obstacle);
      const [before, after] = sidesOf(box, obstacle);
      return [before, after, ...sidesOf({ ...box, left, right }, obstacle).slice(2)];
    },
  });
  return free && nearestOf(free);
}

/** The largest box within `box` that is free. `obstacleIn` returns a box that shares area with one. */
export function largestFreePart(
  box: Box,
  obstacleIn: (part: Box) => Box | undefined,
): Box | undefined {
  return bestFirst(box, {
    isValid: hasArea,
    cost: (part) => -(part.right - part.left) * (part.bottom - part.top),
    split(part) {
      const obstacle = obstacleIn(part);
      return obstacle && sidesOf(part, obstacle);
    },
  });
}

/** The parts of a box to the left of, to the right of, above and below an obstacle. */
function sidesOf(box: Box, obstacle: Box): Box[] {
  return [
    { ...box, right: obstacle.left },
    { ...box, left: obstacle.right },
    { ...box, bottom: obstacle.top },
    { ...box, top: obstacle.bottom },
  ];
}

interface Branching {
  isValid(box: Box): boolean;
  /** Never less for a part than for its whole. */
  cost(box: Box): number;
  /** Undefined if the box is the answer. */
  split(box: Box): Box[] | undefined;
}

function bestFirst(start: Box, branching: Branching): Box | undefined {
  const queue: { box: Box; cost: number }[] = [];
  const seen = new Set<string>();
  const add = (box: Box): void => {
    const key = `${box.left} ${box.top} ${box.right} ${box.bottom}`;
    if (!branching.isValid(box) || seen.has(key)) return;
    seen.add(key);
    const cost = branching.cost(box);
    // The cheapest is last.
    queue.splice(
      bisect(queue.length, (at) => queue[at].cost < cost),
      0,
      { box, cost },
    );
  };
  add(start);
  for (let tried = 0; tried < MAX_CANDIDATES; tried++) {
    const box = queue.pop()?.box;
    const parts = box && branching.split(box);
    if (!parts) return box;
    parts.forEach(add);
  }
  return undefined;
}
