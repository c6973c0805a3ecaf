/**
 * A* over free cells, with horizontal plus vertical travel as the length.
 *
 * Every position in a cell can be reached from any other with no detour. So a route enters each
 * cell at the position nearest to where it was, and loses nothing by that. A cell may be entered
 * at several positions, and keeps those that are not reached as cheaply by way of another.
 */
import { Heap, listIn, union, type Exact, type Point } from '../geometry';
import { STEPS_PER_OBJECT } from './budget';
import type { Cell } from './free-cells';
import { meet, nearestPosition, positionAt, travel, type Positions } from './positions';
import type { Orientation, RouteSpace, TargetGoal } from './space';

/** A position on a route. */
export interface Waypoint extends Point {
  readonly orientation: Orientation;
  readonly cell: Cell;
  readonly previous: Waypoint | undefined;
  /** The length of the route up to here. */
  readonly length: Exact;
  /** The search takes the lowest first. */
  readonly priority: Exact;
  /** The index of the target at which the route ends here, if it does. */
  readonly target: number | undefined;
  /** The route ends corner to corner with its target, so any real one is slightly longer. */
  readonly endsAtCorner: boolean;
}

/** `any` finds some route, and enters each cell only once. */
export type Wanted = 'shortest' | 'any';

export class RouteSearch {
  /** The last waypoint of the route to each target that was reached, by the target's index. */
  readonly arrivals = new Map<number, Waypoint>();
  /** The cells that were entered. If a target was not reached, these are all that can be. */
  readonly entries = new Map<Cell, Waypoint[]>();
  private readonly queue = new Heap<Waypoint>(
    (a, b) => a.priority - b.priority || b.length - a.length,
  );
  private readonly aroundGoals: Positions;

  /** Runs the search. The start must be free. */
  constructor(
    private readonly space: RouteSpace,
    private readonly wanted: Wanted,
  ) {
    const goals = space.orientations.flatMap((it) => it.goals);
    const targetCount = new Set(goals.map(({ target }) => target)).size;
    const contacts = goals.map(({ contact }) => contact);
    this.aroundGoals = contacts.reduce(union, contacts.at(0) ?? positionAt(space.start));
    this.enterAt(space.start, space.orientations[0], undefined);
    while (this.arrivals.size < targetCount) {
      const next = this.queue.pop();
      if (!next) break;
      if (next.target === undefined) this.expand(next);
      else if (!this.arrivals.has(next.target)) this.arrivals.set(next.target, next);
    }
  }

  private expand(from: Waypoint): void {
    const { cell, orientation } = from;
    if (this.isDominated(cell, from, from.length)) return;
    listIn(this.entries, cell).push(from);

    for (const goal of orientation.goalsMeeting(cell)) {
      const contact = !this.arrivals.has(goal.target) && orientation.firstContact(cell, goal, from);
      if (contact) this.push(contact, orientation, cell, from, goal);
    }
    for (const next of orientation.free.neighboursOf(cell)) {
      this.push(nearestPosition(next, from), orientation, next, from);
    }
    const turned = this.space.orientations.find((it) => it !== orientation);
    if (!turned) return;
    for (const room of this.space.turning?.cellsMeeting(cell) ?? []) {
      this.enterAt(nearestPosition(room, from), turned, from);
    }
  }

  private enterAt(point: Point, orientation: Orientation, previous: Waypoint | undefined): void {
    for (const cell of orientation.free.cellsMeeting(positionAt(point))) {
      this.push(point, orientation, cell, previous);
    }
  }

  private push(
    point: Point,
    orientation: Orientation,
    cell: Cell,
    previous: Waypoint | undefined,
    goal?: TargetGoal,
  ): void {
    const target = goal?.target;
    const endsAtCorner = !!goal?.excludesCorners && !meet(goal.arrived, positionAt(point));
    const length = previous ? previous.length + travel(previous, point) : 0;
    if (target === undefined && this.isDominated(cell, point, length)) return;
    this.space.budget.spend(STEPS_PER_OBJECT);
    const ahead = travel(point, nearestPosition(this.aroundGoals, point));
    const priority = this.wanted === 'shortest' ? length + ahead + Number(endsAtCorner) / 2 : ahead;
    const { x, y } = point;
    this.queue.push({ x, y, orientation, cell, previous, length, priority, target, endsAtCorner });
  }

  private isDominated(cell: Cell, point: Point, length: Exact): boolean {
    const entries = this.entries.get(cell);
    if (!entries) return false;
    if (this.wanted === 'any') return true;
    this.space.budget.spend(entries.length);
    return entries.some((entry) => entry.length + travel(entry, point) <= length);
  }
}
