import { BOTTOM, LEFT, RIGHT, TOP } from '../../../../core/puzzle/board';
import type { Direction } from '../../../../core/puzzle/puzzle';
import type { Point } from '../../viewport/camera';
import type { Gesture, Pointer } from '../../viewport/scene';

/** A press that moves less than this is a tap. */
export const TAP_PIXELS = 6;
const SWIPE_PIXELS = 14;

export function directionAlong(axis: 'x' | 'y', distance: number): Direction {
  if (axis === 'x') return distance < 0 ? LEFT : RIGHT;
  return distance < 0 ? TOP : BOTTOM;
}

/** The axis along which a movement is longer, and then the other. */
export function axesOf({ x, y }: Point): ['x', 'y'] | ['y', 'x'] {
  return Math.abs(x) >= Math.abs(y) ? ['x', 'y'] : ['y', 'x'];
}

export function travel(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** Calls back once, as soon as the pointer has clearly gone one way. */
export function swipe(from: Pointer, onSwipe: (direction: Direction) => void): Gesture {
  let isDone = false;
  const move = (pointer: Pointer): void => {
    const moved = travel(from, pointer);
    const [axis] = axesOf(moved);
    if (isDone || Math.abs(moved[axis]) * pointer.scale < SWIPE_PIXELS) return;
    isDone = true;
    onSwipe(directionAlong(axis, moved[axis]));
  };
  return { move, end: move, cancel: () => (isDone = true) };
}
