// Which way a key or a movement of the pointer goes.
import { BOTTOM, DIRECTIONS, LEFT, RIGHT, TOP, type Direction } from '../../../../core/puzzle';
import type { Point } from '../../viewport/camera';

/** By `Direction`. */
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

/** The axis along which a movement is longer, and then the other. */
export function axesOf({ x, y }: Point): ['x', 'y'] | ['y', 'x'] {
  return Math.abs(x) >= Math.abs(y) ? ['x', 'y'] : ['y', 'x'];
}

/** The way that a movement mostly goes, if it goes that way by more than `least`. */
export function mainDirectionOf(movement: Point, least: number): Direction | undefined {
  const [axis] = axesOf(movement);
  return Math.abs(movement[axis]) > least ? directionAlong(axis, movement[axis]) : undefined;
}

export function travel(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}
