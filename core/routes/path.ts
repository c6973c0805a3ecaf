// Straightens the staircase of waypoints that a search leaves into a path with few bends.
import { union, type Point } from '../geometry';
import type { FreeCells } from './free-cells';
import { positionAt, travel } from './positions';
import type { Waypoint } from './search';
import type { Orientation } from './space';

/** One bend replaces at most this many waypoints, which keeps the work linear. */
const LOOKAHEAD = 64;

/** The part of a route between two turns. Each of its segments is horizontal or vertical. */
export interface Leg {
  readonly orientation: Orientation;
  readonly corners: readonly Point[];
}

/** The route that ends at a waypoint. Each leg after the first starts with a turn. */
export function legsTo(end: Waypoint): Leg[] {
  const waypoints: Waypoint[] = [];
  for (let at: Waypoint | undefined = end; at; at = at.previous) waypoints.push(at);
  const legs: { orientation: Orientation; points: Point[] }[] = [];
  for (const waypoint of waypoints.reverse()) {
    const { orientation } = waypoint;
    legs.at(-1)?.points.push(waypoint);
    if (legs.at(-1)?.orientation !== orientation) legs.push({ orientation, points: [waypoint] });
  }
  return legs.map(({ orientation, points }) => ({
    orientation,
    // A second pass joins what the limit on looking ahead kept apart.
    corners: straighten(straighten(points, orientation.free), orientation.free),
  }));
}

/** Goes from each point to the furthest later one that a single bend reaches. */
function straighten(points: readonly Point[], free: FreeCells): Point[] {
  const corners = [points[0]];
  for (let from = 0; from < points.length - 1;) {
    let to = Math.min(from + LOOKAHEAD, points.length - 1);
    let bend = freeBend(corners, points[to], free);
    // Each point is one bend from the next, so this ends.
    while (!bend) bend = freeBend(corners, points[--to], free);
    extend(corners, bend);
    extend(corners, points[to]);
    from = to;
  }
  return corners;
}

/** Returns the corner of a free path with one bend. It prefers to carry straight on. */
function freeBend(corners: readonly Point[], to: Point, free: FreeCells): Point | undefined {
  const from = corners[corners.length - 1];
  const bends = [
    { x: to.x, y: from.y },
    { x: from.x, y: to.y },
  ];
  if (corners.at(-2)?.x === from.x) bends.reverse();
  const isFree = (a: Point, b: Point): boolean => free.isFree(union(positionAt(a), positionAt(b)));
  return bends.find((bend) => isFree(from, bend) && isFree(bend, to));
}

function extend(corners: Point[], { x, y }: Point): void {
  const [before, last] = [corners.at(-2), corners[corners.length - 1]];
  if (travel(last, { x, y }) === 0) return;
  const isInLine = (before?.x === x && last.x === x) || (before?.y === y && last.y === y);
  if (isInLine) corners.pop();
  corners.push({ x, y });
}
