/**
 * Turns the mover into a point, by growing everything else by the mover's size.
 *
 * A position is the mover's centre in whole millionths. A `Positions` box includes its edges, so
 * a corridor of exactly the mover's width is a box with no width, and needs no special case.
 */
import { grow, translate, type Box, type Exact, type Point, type Size } from '../geometry';
import type { Obstacle, RouteProblem, RouteTarget } from './route';

/** All positions from `left` to `right` and from `top` to `bottom`. Empty if its edges cross. */
export type Positions = Box;

/** The mover's edges, measured from its centre. */
export type Body = Box;

/** Where the mover has arrived at a target. */
export interface Goal {
  readonly arrived: Positions;
  /** The same, with the positions of first contact around it. Lengths are measured up to these. */
  readonly contact: Positions;
  /** Whether first contact is only at a corner, which is just short of arriving. */
  readonly excludesCorners?: boolean;
}

export function isEmpty({ left, top, right, bottom }: Positions): boolean {
  return left > right || top > bottom;
}

export function meet(a: Positions, b: Positions): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function positionAt({ x, y }: Point): Positions {
  return { left: x, top: y, right: x, bottom: y };
}

export function nearestPosition(positions: Positions, { x, y }: Point): Point {
  return {
    x: Math.min(Math.max(x, positions.left), positions.right),
    y: Math.min(Math.max(y, positions.top), positions.bottom),
  };
}

/** Horizontal plus vertical travel. */
export function travel(a: Point, b: Point): Exact {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function bodyOf({ width, height }: Size): Body {
  const [left, top] = [0 - Math.floor(width / 2), 0 - Math.floor(height / 2)];
  return { left, top, right: left + width, bottom: top + height };
}

export function centreOf({ left, top, right, bottom }: Box): Point {
  return { x: left + Math.floor((right - left) / 2), y: top + Math.floor((bottom - top) / 2) };
}

export function boxAround(body: Body, { x, y }: Point): Box {
  return translate(body, x, y);
}

/** The mover's bodies, with its width and height each reduced by `shrink`. */
export function bodiesOf({ start, turn }: RouteProblem, shrink: Exact): Bodies {
  // A body of one millionth has no position astride a line, and so would step across it.
  const [width, height] = [start.right - start.left, start.bottom - start.top].map((side) =>
    Math.max(side - shrink, Math.min(side, 2)),
  );
  const upright = bodyOf({ width, height });
  if (!turn) return { orientations: [upright], turning: undefined };
  const side = 2 * halfDiagonal(width, height);
  return {
    orientations: [upright, bodyOf({ width: height, height: width })],
    turning: bodyOf({ width: side, height: side }),
  };
}

export interface Bodies {
  /** As the mover starts, and then after a quarter turn if it may make one. */
  readonly orientations: readonly Body[];
  /** The square that must be free for a turn. */
  readonly turning: Body | undefined;
}

/** Rounded up exactly, so that a 3 by 4 mover turns in a square of 5. */
function halfDiagonal(width: Exact, height: Exact): Exact {
  const half = Math.round(Math.hypot(width, height) / 2);
  return BigInt(2 * half) ** 2n < BigInt(width) ** 2n + BigInt(height) ** 2n ? half + 1 : half;
}

/** Where the body would be nearer to an obstacle than its clearance. */
export function blockedBy({ box, clearance }: Obstacle, body: Body): Positions {
  return touching(box, body, clearance - 1);
}

/** Where the body is at most `distance` from a box, on both axes. */
function touching(box: Box, body: Body, distance: Exact): Positions {
  return {
    left: box.left - distance - body.right,
    top: box.top - distance - body.bottom,
    right: box.right + distance - body.left,
    bottom: box.bottom + distance - body.top,
  };
}

/** The goals for one body. There are none if it cannot fit into the target. */
export function goalsAt(target: RouteTarget, arrival: RouteProblem['arrival'], body: Body): Goal[] {
  const { box, clearance } = target;
  if (arrival === 'into') {
    const inside = {
      left: box.left - body.left,
      top: box.top - body.top,
      right: box.right - body.right,
      bottom: box.bottom - body.bottom,
    };
    return isEmpty(inside) ? [] : [{ arrived: inside, contact: inside }];
  }
  const flush = touching(box, body, 0);
  const overlapping = grow(flush, -1);
  if (clearance === undefined) return [{ arrived: overlapping, contact: flush }];

  // The mover is as near as it may be on one axis, and faces the target on the other.
  const { left, top, right, bottom } = grow(flush, Math.max(clearance, 0));
  return [
    { left, right },
    { top, bottom },
  ].map((near) => ({
    arrived: { ...overlapping, ...near },
    contact: { ...flush, ...near },
    excludesCorners: true,
  }));
}

/** Four obstacles that keep the mover inside a box. */
export function wallsAround(room: Box, barrier: Obstacle['barrier']): Obstacle[] {
  const plane = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
  const sides = [
    { right: room.left },
    { bottom: room.top },
    { left: room.right },
    { top: room.bottom },
  ];
  return sides.map((side) => ({ barrier, box: { ...plane, ...side }, clearance: 0 }));
}
