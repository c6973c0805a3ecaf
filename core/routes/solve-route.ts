// Answers a route for one mover and all its targets, with one search.
import { depth, type Box } from '../geometry';
import { once } from '../memoize';
import { findBottleneck } from './bottleneck';
import { RouteBudget, unlessOverBudget } from './budget';
import { legsTo } from './path';
import { boxAround } from './positions';
import type { Bottleneck, RouteProblem, RouteResult, TargetResult } from './route';
import { RouteSearch } from './search';
import { RouteSpace } from './space';

export function solveRoute(problem: RouteProblem, budget: RouteBudget): RouteResult {
  const hit = problem.obstacles.find((it) => depth(problem.start, it.box) > -it.clearance);
  if (hit) return { outcome: 'collides', obstacle: hit.barrier };

  const space = new RouteSpace(problem, 0, budget);
  const search = new RouteSearch(space, 'shortest');
  const withGoals = new Set(space.orientations.flatMap((it) => it.goals.map((it) => it.target)));
  const targets = problem.targets.map((target, at): TargetResult => {
    const arrival = search.arrivals.get(at);
    if (arrival) {
      const path = (): Box[] =>
        legsTo(arrival).flatMap(({ orientation, corners }) =>
          corners.map((corner) => boxAround(orientation.body, corner)),
        );
      const { length, endsAtCorner: isJustOver } = arrival;
      return { target: target.n, outcome: 'reached', length, isJustOver, path: once(path) };
    }
    if (problem.arrival === 'into' && !withGoals.has(at)) {
      return { target: target.n, outcome: 'too-large' };
    }
    const bottleneck = (own = new RouteBudget()): Bottleneck | 'sealed' | 'limit' =>
      unlessOverBudget(() => findBottleneck({ ...problem, targets: [target] }, own)) ?? 'limit';
    return { target: target.n, outcome: 'blocked', bottleneck };
  });
  return { outcome: 'searched', targets, reachable: once(() => areaCoveredBy(search)) };
}

function areaCoveredBy({ entries }: RouteSearch): Box[] {
  return Array.from(entries, ([cell, [{ orientation }]]) => ({
    left: cell.left + orientation.body.left,
    top: cell.top + orientation.body.top,
    right: cell.right + orientation.body.right,
    bottom: cell.bottom + orientation.body.bottom,
  }));
}
