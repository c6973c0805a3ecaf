// The steps in which a pointer moves rectangles, so that it writes numbers as a person would.
import { ONE, type Box, type Exact } from '../../geometry';
import type { OverlapRule } from '../../scene';
import type { Layout } from '../layout';

/** A drag adds nothing finer than this to a formula. */
export const FINEST_TERM: Exact = ONE / 1000;

/**
 * The last decimal place that a layout uses: 1 if all its numbers are whole, then 0.1 and so on.
 * In a computed layout, the results of divisions such as 33.333333 do not count, and nor do the
 * corners of rotated shapes.
 */
export function unitOf({ rects, bounds, scene }: Layout, isComputed = false): Exact {
  const { overlap, margin, gaps } = scene.rules;
  const sizes = bounds ? [bounds.right, bounds.bottom] : [];
  const others = [...sizes, overlap.gap, margin, ...gaps.map(({ gap }) => gap)];
  const edges =
    isComputed || rects.hasShapes
      ? rects.boxes.filter((it) => it % FINEST_TERM === 0)
      : rects.boxes;
  return Math.min(unitOfNumbers(edges), unitOfNumbers(others));
}

export function unitOfNumbers(numbers: ArrayLike<Exact>): Exact {
  let unit = ONE;
  for (let at = 0; at < numbers.length; at++) while (Math.abs(numbers[at] % unit) > 0) unit /= 10;
  return unit;
}

/** The smallest of 1, 5, 10, 50… millionths that is at least this long. */
export function roundStep(least: number): Exact {
  let power = 1;
  while (5 * power < least) power *= 10;
  return power >= least ? power : 5 * power;
}

export function roundTo(value: number, step: Exact): Exact {
  return Math.round(value / step) * step + 0;
}

/** How far apart two rectangles must stay so as not to be reported. They may be flush at 0. */
export function clearanceOf(rule: OverlapRule, gap: Exact, unit: Exact): Exact {
  return gap || (rule.overlapAbove < 0 ? unit : 0);
}

/** Each axis's two edges. */
export const AXES = {
  x: ['left', 'right'],
  y: ['top', 'bottom'],
} as const;

export type Edge = keyof Box;

export type Axis = keyof typeof AXES;

export interface Offset {
  readonly x: Exact;
  readonly y: Exact;
}

export const NO_OFFSET: Offset = { x: 0, y: 0 };
