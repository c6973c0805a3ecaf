import { formatExact, fromExact, type Exact } from './exact';

export interface Box {
  readonly left: Exact;
  readonly top: Exact;
  readonly right: Exact;
  readonly bottom: Exact;
}

export interface Size {
  readonly width: Exact;
  readonly height: Exact;
}

/**
 * Many boxes in one array: left, top, right and bottom of box `n` start at `4 * n`.
 * A box of NaNs is a placeholder, which intersects nothing.
 */
export type Boxes = Float64Array;

export const EVERYWHERE: Box = {
  left: -Infinity,
  top: -Infinity,
  right: Infinity,
  bottom: Infinity,
};

export function boxOf(left: Exact, top: Exact, width: Exact, height: Exact): Box {
  return { left, top, right: left + width, bottom: top + height };
}

/** x, y, width and height, as a `rect` line has them. */
export function numbersOf({ left, top, right, bottom }: Box): Exact[] {
  return [left, top, right - left, bottom - top];
}

/** Returns a box as JSON and the library show it: in ordinary numbers, with its size. */
export function plainBox(box: Box): Record<'left' | 'top' | 'width' | 'height', number> {
  const [left, top, width, height] = numbersOf(box).map(fromExact);
  return { left, top, width, height };
}

export function boxAt(boxes: Boxes, n: number): Box {
  const at = 4 * n;
  return { left: boxes[at], top: boxes[at + 1], right: boxes[at + 2], bottom: boxes[at + 3] };
}

export function hasBoxAt(boxes: Boxes, n: number): boolean {
  return !Number.isNaN(boxes[4 * n]);
}

/** Writes the numbers of all boxes but the placeholders, and returns how many there are. */
export function listBoxes(boxes: Boxes, numbers: Int32Array): number {
  let count = 0;
  for (let n = 0; n < numbers.length; n++) if (hasBoxAt(boxes, n)) numbers[count++] = n;
  return count;
}

/** Shifts keep the offsets in 32 bits, which spares V8 a check for overflow on each. */
export function copyBox(from: Boxes, n: number, to: Boxes, place: number): void {
  to[place << 2] = from[n << 2];
  to[(place << 2) | 1] = from[(n << 2) | 1];
  to[(place << 2) | 2] = from[(n << 2) | 2];
  to[(place << 2) | 3] = from[(n << 2) | 3];
}

/** The boxes with the given numbers, in that order. */
export function pickBoxes(boxes: Boxes, numbers: ArrayLike<number>): Boxes {
  const picked = new Float64Array(4 * numbers.length);
  for (let i = 0; i < numbers.length; i++) copyBox(boxes, numbers[i], picked, i);
  return picked;
}

/** Two boxes of NaNs count as equal. */
export function isSameBox(a: Box, b: Box): boolean {
  if (Number.isNaN(a.left)) return Number.isNaN(b.left);
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

/** Positive when two boxes share area, 0 when they touch, negative when they are apart. */
export function depth(a: Box, b: Box): Exact {
  return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
}

/** The region that two boxes share. Where they are apart, its edges cross. */
export function intersection(a: Box, b: Box): Box {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** False for a line, a point, and a box whose edges cross. */
export function hasArea({ left, top, right, bottom }: Box): boolean {
  return left < right && top < bottom;
}

/** Returns 0 for a box whose edges cross. */
export function areaOf({ left, top, right, bottom }: Box): number {
  return Math.max(right - left, 0) * Math.max(bottom - top, 0);
}

export function contains(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

export function translate(box: Box, dx: Exact, dy: Exact): Box {
  return { left: box.left + dx, top: box.top + dy, right: box.right + dx, bottom: box.bottom + dy };
}

/** Returns the box with a margin added on every side. */
export function grow(box: Box, margin: Exact): Box {
  const { left, top, right, bottom } = box;
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** The smallest box around two. */
export function union(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

export function formatSize({ width, height }: Size): string {
  return `${formatExact(width)}×${formatExact(height)}`;
}
