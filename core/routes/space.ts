// All the positions of a mover of one size, in each of its orientations.
import { BoxIndex, grow, intersection, TOUCHING } from '../geometry';
import type { Exact, Point, Side } from '../geometry';
import type { RouteBudget } from './budget';
import { FreeCells, type Cell } from './free-cells';
import { blockedBy, bodiesOf, centreOf, goalsAt, isEmpty } from './positions';
import { nearestPosition, positionAt, travel } from './positions';
import type { Body, Goal, Positions } from './positions';
import type { RouteProblem } from './route';

export class RouteSpace {
  readonly start: Point;
  readonly orientations: readonly Orientation[];
  /** Where the mover has room to turn. */
  readonly turning: FreeCells | undefined;

  /** The mover's width and height are each reduced by `shrink`. */
  constructor(
    problem: RouteProblem,
    shrink: Exact,
    readonly budget: RouteBudget,
  ) {
    const { orientations, turning } = bodiesOf(problem, shrink);
    const world = worldOf(problem);
    const freeCellsOf = (body: Body): FreeCells =>
      new FreeCells(
        problem.tethers.map((it) => blockedBy(it, body)).reduce(intersection, world),
        problem.obstacles.map((it) => blockedBy(it, body)).filter((it) => !isEmpty(it)),
        budget,
      );
    this.start = centreOf(problem.start);
    this.orientations = orientations.map(
      (body) => new Orientation(problem, body, freeCellsOf(body)),
    );
    this.turning = turning && freeCellsOf(turning);
  }
}

export interface TargetGoal extends Goal {
  /** The target's index in the problem. */
  readonly target: number;
}

/** The free positions and the goals of the mover, one way round. */
export class Orientation {
  readonly goals: readonly TargetGoal[];
  private readonly goalIndex: BoxIndex;

  constructor(
    { targets, arrival }: RouteProblem,
    readonly body: Body,
    readonly free: FreeCells,
  ) {
    this.goals = targets
      .flatMap((it, target) => goalsAt(it, arrival, body).map((goal) => ({ ...goal, target })))
      .filter(({ arrived }) => !isEmpty(arrived));
    const edges = this.goals.flatMap(({ contact: it }) => [it.left, it.top, it.right, it.bottom]);
    this.goalIndex = BoxIndex.of(Float64Array.from(edges));
  }

  goalsMeeting(cell: Cell): TargetGoal[] {
    const found: TargetGoal[] = [];
    const visit = (n: number): boolean => found.push(this.goals[n]) > 0;
    this.goalIndex.search({ box: cell, deeperThan: TOUCHING, visit });
    return found;
  }

  /** The position in a cell, nearest to `from`, that has arrived or is a free step short of it. */
  firstContact(cell: Cell, goal: Goal, from: Point): Point | undefined {
    const contact = intersection(cell, goal.contact);
    let nearest: Point | undefined;
    for (const beyond of this.free.cellsMeeting(intersection(grow(contact, 1), goal.arrived))) {
      const arrived = intersection(beyond, goal.arrived);
      const inReach = intersection(contact, withContactEdges(arrived, goal));
      if (isEmpty(inReach)) continue;
      const point = nearestPosition(inReach, from);
      const isNearer = !nearest || travel(from, point) < travel(from, nearest);
      if (isNearer && this.canStep(point, nearestPosition(arrived, point))) nearest = point;
    }
    return nearest;
  }

  /** A diagonal step between two free positions needs a free one beside them. */
  private canStep(from: Point, to: Point): boolean {
    const corners = [
      { x: to.x, y: from.y },
      { x: from.x, y: to.y },
    ];
    return corners.some((corner) => this.free.isFree(positionAt(corner)));
  }
}

/** Part of a goal, extended to first contact on the sides where it is at the goal's edge. */
function withContactEdges(part: Positions, { arrived, contact }: Goal): Positions {
  const edge = (side: Side): Exact => (part[side] === arrived[side] ? contact : part)[side];
  return { left: edge('left'), top: edge('top'), right: edge('right'), bottom: edge('bottom') };
}

/** A box around everything, with room to pass and turn outside it. No route needs to leave it. */
function worldOf({ start, obstacles, tethers, targets }: RouteProblem): Positions {
  let { left, top, right, bottom } = start;
  let widestClearance = 0;
  for (const { box, clearance = 0 } of [...obstacles, ...tethers, ...targets]) {
    for (const x of [box.left, box.right]) {
      if (Number.isFinite(x)) [left, right] = [Math.min(left, x), Math.max(right, x)];
    }
    for (const y of [box.top, box.bottom]) {
      if (Number.isFinite(y)) [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    }
    widestClearance = Math.max(widestClearance, clearance);
  }
  const longestSide = Math.max(start.right - start.left, start.bottom - start.top);
  return grow({ left, top, right, bottom }, widestClearance + longestSide);
}
