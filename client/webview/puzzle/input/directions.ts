// Converts keys and pointer movements to directions.
import { BOTTOM, DIRECTIONS, LEFT, RIGHT, TOP, type Direction } from '../../../../core/puzzle';
import type { Point } from '../../viewport/camera';

/** Indexed by `Direction`. */
const ARROW_KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** A press that moves less than this is a tap. */
export const TAP_PIXELS = 6;
export const SWIPE_PIXELS = 14;

export function directionOfKey({ key }: KeyboardEvent): Direction | undefined {
  return DIRECTIONS.find((direction) => ARROW_KEYS[direction] === key);
}

export function directionAlong(axis: 'x' | 'y', distance: number): Direction {
  if (axis === 'x') return distance < 0 ? LEFT : RIGHT;
  return distance < 0 ? TOP : BOTTOM;
}

/** Returns both axes, starting with the one along which the movement is longer. */
export function axesOf({ x, y }: Point): ['x', 'y'] | ['y', 'x'] {
  return Math.abs(x) >= Math.abs(y) ? ['x', 'y'] : ['y', 'x'];
}

/** Returns a movement's main direction, if it goes further than `least` that way. */
export function mainDirectionOf(movement: Point, least: number): Direction | undefined {
  const [axis] = axesOf(movement);
  return Math.abs(movement[axis]) > least ? directionAlong(axis, movement[axis]) : undefined;
}

export function travel(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}
