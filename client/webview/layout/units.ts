// The viewport's unit is the field's, and the core counts in millionths of that.
import { fromExact, numbersOf, ONE, toExact, type Box, type Exact } from '../../../core/geometry';
import { roundStep, type Offset } from '../../../core/layout/arranging';
import { fromScreen, type Camera, type Extent, type Point } from '../viewport/camera';
import type { Frame } from '../viewport/content';

const SMALLEST_GRID_PIXELS = 4;

export function toOffset({ x, y }: Point): Offset {
  return { x: toExact(x), y: toExact(y) };
}

export function toExtent(box: Box): Extent {
  const [x, y, width, height] = numbersOf(box).map(fromExact);
  return { x, y, width, height };
}

/** Converts a number of pixels to a length in the field. */
export function lengthOf(pixels: number, scale: number): Exact {
  return Math.ceil((pixels / scale) * ONE);
}

/** The distance between the grid's lines. It is never finer than the layout's own numbers. */
export function gridStep(scale: number, unit: Exact): Exact {
  return Math.max(roundStep(lengthOf(SMALLEST_GRID_PIXELS, scale)), unit);
}

/** The finest power of ten that a pointer can tell apart. */
export function pointerStep(scale: number): Exact {
  return 10 ** Math.ceil(Math.log10(lengthOf(0.5, scale)));
}

/** The part of the field that is on the canvas. */
export function viewOf({ camera, width, height }: Frame): Box {
  const from = toOffset(fromScreen(camera, { x: 0, y: 0 }));
  const to = toOffset(fromScreen(camera, { x: width, y: height }));
  return { left: from.x, top: from.y, right: to.x, bottom: to.y };
}

/** Where a box is on the canvas, in pixels. */
export function project({ x, y, scale, aspect = 1 }: Camera, box: Box): Box {
  const factor = scale / ONE;
  return {
    left: box.left * factor + x,
    top: box.top * factor * aspect + y,
    right: box.right * factor + x,
    bottom: box.bottom * factor * aspect + y,
  };
}

export function pointAt({ x, y }: Offset): Box {
  return { left: x, top: y, right: x, bottom: y };
}
