// Turns a layout's rules into the obstacles of one mover.
import { depth, type Box, type Exact, type Size } from '../geometry';
import type { Shape } from '../shapes';
import type { Constraints, Layout } from '../layout';
import { RouteBudget, STEPS_PER_OBJECT, unlessOverBudget } from './budget';
import { bodyOf, boxAround, centreOf, wallsAround } from './positions';
import type { Obstacle, RouteProblem, RouteResult } from './route';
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
  /** Leaves out the obstacles that would count as their bounding boxes. */
  readonly onlyUpright?: boolean;
  /** Leaves out every obstacle but the solid tiles and the bounds. */
  readonly onlyTiles?: boolean;
}

/** The layout's rule must not be `iou=`. Pass one budget to all the movers of a line. */
export function findRoutes(
  layout: Layout,
  query: RouteQuery,
  budget = new RouteBudget(),
): RouteResult {
  const result = unlessOverBudget(() => {
    budget.spend(layout.rects.count);
    const problem = problemOf(layout, query);
    budget.spend(problem.obstacles.length + STEPS_PER_OBJECT * problem.targets.length);
    return solveRoute(problem, budget);
  });
  return result ?? { outcome: 'limit' };
}

function problemOf(layout: Layout, query: RouteQuery): RouteProblem {
  const { mover, arrival, turn = false, size, onlyUpright, onlyTiles } = query;
  const { rects } = layout;
  const start = size ? boxAround(bodyOf(size), centreOf(rects.box(mover))) : rects.box(mover);
  const entered = new Set(arrival === 'into' ? query.targets : []);
  const constraints = layout.constraintsOf(mover);
  const obstacles = wallsOf(layout, constraints);
  for (const { layer, box, clearance, isExact } of constraints.solidsNear()) {
    if (onlyUpright && !isExact) continue;
    obstacles.push({ barrier: { kind: 'tiles', layer: layer.name }, box, clearance });
  }
  const tethers: Obstacle[] = [];
  const clearances = new Map<number, Exact>();
  for (let n = 0; !onlyTiles && n < rects.count; n++) {
    if (!rects.hasBox(n) || entered.has(n)) continue;
    if (onlyUpright && !fillsItsBox(rects.shape(n))) continue;
    const clearance = constraints.clearanceFrom(n);
    if (clearance === undefined) continue;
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

/** A point does, and so does a horizontal or vertical line. */
function fillsItsBox(shape: Shape | undefined): boolean {
  return !shape || depth(shape.box, shape.box) === 0;
}

function wallsOf(layout: Layout, { bounds, parent: n }: Constraints): Obstacle[] {
  return [
    ...(bounds ? wallsAround(bounds, { kind: 'bounds' }) : []),
    ...(n === undefined ? [] : wallsAround(layout.rects.box(n), { kind: 'parent', n })),
  ];
}

/** With `ignore=overlap` and a gap, a mover is free well inside a rectangle, but not at its edge. */
function isTether(layout: Layout, mover: number, start: Box, n: number): boolean {
  const overlaps = depth(start, layout.rects.box(n)) > layout.rule.overlapAbove;
  return overlaps && !layout.reportsPair(mover, n, 'overlap');
}
