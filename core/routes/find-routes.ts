// Turns a layout's rules into the obstacles of one mover.
import { depth, type Box, type Exact } from '../geometry';
import type { Layout } from '../layout';
import { RouteBudget, unlessOverBudget } from './budget';
import { bodyOf, boxAround, centreOf, wallsAround } from './positions';
import type { Obstacle, RouteProblem, RouteResult, Size } from './route';
import { solveRoute } from './solve-route';

export interface RouteQuery {
  readonly mover: number;
  /** Rectangles that have boxes. The mover is not among them. */
  readonly targets: readonly number[];
  readonly arrival: 'to' | 'into';
  /** Whether the mover may make quarter turns. */
  readonly turn?: boolean;
  /** Tests a body of this size, centred on the mover. A mover with no area needs it. */
  readonly size?: Size;
}

/** The layout's rule must not be `iou=`. Pass one budget to all the movers of a line. */
export function findRoutes(
  layout: Layout,
  query: RouteQuery,
  budget = new RouteBudget(),
): RouteResult {
  const result = unlessOverBudget(() => {
    budget.spend(layout.rects.count);
    return solveRoute(problemOf(layout, query), budget);
  });
  return result ?? { outcome: 'limit' };
}

function problemOf(layout: Layout, query: RouteQuery): RouteProblem {
  const { mover, arrival, turn = false, size } = query;
  const { rects } = layout;
  const start = size ? boxAround(bodyOf(size), centreOf(rects.box(mover))) : rects.box(mover);
  const entered = new Set(arrival === 'into' ? query.targets : []);
  const obstacles = wallsOf(layout, mover);
  const tethers: Obstacle[] = [];
  const clearances = new Map<number, Exact>();
  for (let n = 0; n < rects.count; n++) {
    const clearance = rects.hasBox(n) && !entered.has(n) && clearanceBetween(layout, mover, n);
    if (typeof clearance !== 'number') continue;
    const obstacle: Obstacle = { barrier: { kind: 'rect', n }, box: rects.box(n), clearance };
    if (isTether(layout, mover, start, n)) {
      tethers.push({ ...obstacle, clearance: -layout.rule.overlapAbove });
    } else {
      obstacles.push(obstacle);
      clearances.set(n, clearance);
    }
  }
  const targets = query.targets.map((n) => ({
    n,
    box: rects.box(n),
    clearance: clearances.get(n),
  }));
  return { start, obstacles, tethers, targets, arrival, turn };
}

function wallsOf(layout: Layout, mover: number): Obstacle[] {
  const bounds = layout.confiningBounds(mover);
  const n = layout.confiningParent(mover);
  return [
    ...(bounds ? wallsAround(bounds, { kind: 'bounds' }) : []),
    ...(n === undefined ? [] : wallsAround(layout.rects.box(n), { kind: 'parent', n })),
  ];
}

/** How far apart two rectangles must stay, or undefined if they may pass through each other. */
function clearanceBetween(layout: Layout, a: number, b: number): Exact | undefined {
  if (layout.reportsPair(a, b, 'too-close')) return layout.gapBetween(a, b);
  return layout.reportsPair(a, b, 'overlap') ? -layout.rule.overlapAbove : undefined;
}

/** With `ignore=overlap` and a gap, a mover is free well inside a rectangle, but not at its edge. */
function isTether(layout: Layout, mover: number, start: Box, n: number): boolean {
  const overlaps = depth(start, layout.rects.box(n)) > layout.rule.overlapAbove;
  return overlaps && !layout.reportsPair(mover, n, 'overlap');
}
