// Finds how much a blocked mover must shrink, and the place that opens last as it does.
import { grow, intersection, union, type Box, type Exact } from '../geometry';
import type { RouteBudget } from './budget';
import { legsTo } from './path';
import { blockedBy, bodiesOf, isEmpty, meet, positionAt, wallsAround } from './positions';
import type { Bodies, Body, Positions } from './positions';
import type { Bottleneck, Obstacle, Opening, RouteProblem } from './route';
import { RouteSearch, type Waypoint } from './search';
import { RouteSpace } from './space';

const AXES = {
  x: { start: 'left', end: 'right' },
  y: { start: 'top', end: 'bottom' },
} as const;

/** The problem has one target, which the mover at its full size cannot reach. */
export function findBottleneck(problem: RouteProblem, budget: RouteBudget): Bottleneck | 'sealed' {
  const search = (shrink: Exact): RouteSearch =>
    new RouteSearch(new RouteSpace(problem, shrink, budget), 'any');
  const { left, top, right, bottom } = problem.start;
  let enough = Math.max(right - left, bottom - top);
  let arrival = search(enough).arrivals.get(0);
  if (!arrival) return 'sealed';

  // The answer is usually a round number, so this bisects one decimal place at a time. It ends as
  // soon as one millionth less is not enough.
  let tooLittle = 0;
  for (let step = 10 ** Math.floor(Math.log10(enough)); ; step /= 10) {
    for (let middle; (middle = multipleBetween(tooLittle, enough, step));) {
      const found = search(middle).arrivals.get(0);
      if (found) [enough, arrival] = [middle, found];
      else tooLittle = middle;
    }
    const barely = search(enough - 1);
    const found = barely.arrivals.get(0);
    if (!found) return { missing: enough, opening: openingOn(problem, enough, arrival, barely) };
  }
}

function multipleBetween(low: Exact, high: Exact, step: Exact): Exact | undefined {
  const [first, last] = [Math.floor(low / step) + 1, Math.ceil(high / step) - 1];
  return first <= last ? Math.floor((first + last) / 2) * step : undefined;
}

/** A straight part of a route, or the place of a turn, with the body that must fit there. */
interface Stretch {
  readonly positions: Positions;
  readonly bodyIn: (bodies: Bodies) => Body;
  readonly obstacles: readonly Obstacle[];
  readonly isTurn: boolean;
}

/**
 * The shrunken mover's route squeezes through openings that are closed to a mover one millionth
 * larger. The last of them that the larger mover can get to is the one that it cannot go around.
 */
function openingOn(
  problem: RouteProblem,
  missing: Exact,
  arrival: Waypoint,
  blocked: RouteSearch,
): Opening | undefined {
  const sizes = [missing, missing - 1, 0].map((shrink) => bodiesOf(problem, shrink));
  const reachable = [...blocked.entries.keys()];
  for (const stretch of stretchesTo(arrival, problem).reverse()) {
    const near = grow(stretch.positions, 2);
    const approaches = reachable.filter((cell) => meet(cell, near));
    if (approaches.length === 0) continue;
    const found = squeezesOn(stretch, sizes.map(stretch.bodyIn)).find(({ gap }) =>
      approaches.some((cell) => meet(cell, grow(gap, 2))),
    );
    if (found) return found.opening;
  }
  return undefined;
}

function stretchesTo(arrival: Waypoint, problem: RouteProblem): Stretch[] {
  const { obstacles, targets } = problem;
  const stretches = legsTo(arrival).flatMap(({ corners }, leg): Stretch[] => {
    const bodyIn = ({ orientations }: Bodies): Body => orientations[leg % 2];
    const slides = corners.slice(1).map((corner, at) => {
      const positions = union(positionAt(corners[at]), positionAt(corner));
      return { positions, bodyIn, obstacles, isTurn: false };
    });
    const turn = {
      positions: positionAt(corners[0]),
      bodyIn: (bodies: Bodies) => bodies.turning ?? bodyIn(bodies),
      obstacles,
      isTurn: true,
    };
    return leg === 0 ? slides : [turn, ...slides];
  });
  const last = stretches.findLast(({ isTurn }) => !isTurn);
  if (problem.arrival === 'to' || !last) return stretches;
  // At the end, the mover may be squeezed between an obstacle and the edge of the target.
  const edges = wallsAround(targets[0].box, { kind: 'target', n: targets[0].n });
  const end = { ...last, positions: positionAt(arrival), obstacles: [...obstacles, ...edges] };
  return [...stretches, end];
}

/** The pairs of obstacles between which the first body fits, and the second does not. */
function squeezesOn(
  { positions, obstacles, isTurn }: Stretch,
  [fitting, larger, fullSize]: readonly Body[],
): { gap: Positions; opening: Opening }[] {
  const near = obstacles.filter((it) => meet(blockedBy(it, larger), grow(positions, 1)));
  return (['x', 'y'] as const).flatMap((axis) => {
    const { start, end } = AXES[axis];
    const firsts = near.filter((it) => blockedBy(it, fitting)[end] < positions[end]);
    const seconds = near.filter((it) => blockedBy(it, fitting)[start] > positions[start]);
    return firsts.flatMap((first) =>
      seconds.flatMap((second) => {
        const [a, b] = [blockedBy(first, larger), blockedBy(second, larger)];
        const between = {
          [start]: blockedBy(first, fitting)[end] + 1,
          [end]: blockedBy(second, fitting)[start] - 1,
        };
        const gap = intersection(
          { ...intersection(grow(a, 1), grow(b, 1)), ...between },
          positions,
        );
        if (isEmpty(gap) || a[end] + 1 < b[start]) return [];
        const opening: Opening = {
          between: [first.barrier, second.barrier],
          axis,
          box: boxBetween(first.box, second.box, axis, gap),
          width: second.box[start] - first.box[end],
          needed: fullSize[end] - fullSize[start] + first.clearance + second.clearance,
          isTurn,
        };
        return { gap, opening };
      }),
    );
  });
}

function boxBetween(first: Box, second: Box, axis: 'x' | 'y', gap: Positions): Box {
  const { start, end } = AXES[axis];
  const across = AXES[axis === 'x' ? 'y' : 'x'];
  const shared = intersection(first, second);
  let [from, to] = [shared[across.start], shared[across.end]];
  if (from > to) from = to = Math.round((from + to) / 2);
  else if (!Number.isFinite(from)) from = to = gap[across.start];
  return {
    ...shared,
    [start]: first[end],
    [end]: second[start],
    [across.start]: from,
    [across.end]: to,
  };
}
