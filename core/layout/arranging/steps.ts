// The steps in which a pointer moves rectangles, so that it writes numbers as a person would.
import { ONE, type Exact } from '../../geometry/exact';
import type { Layout } from '../layout';

/** The last decimal place that a layout uses: 1 if all its numbers are whole, then 0.1 and so on. */
export function unitOf({ rects, bounds, rule }: Layout): Exact {
  let unit = ONE;
  const fit = (value: Exact): void => {
    while (Math.abs(value % unit) > 0) unit /= 10;
  };
  rects.boxes.forEach(fit);
  if (bounds) [bounds.right, bounds.bottom].forEach(fit);
  fit(rule.gap);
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
export function clearanceOf({ rule }: Layout, unit: Exact): Exact {
  return rule.overlapAbove < 0 ? unit : rule.gap;
}

/** Each axis's two edges. */
export const AXES = {
  x: ['left', 'right'],
  y: ['top', 'bottom'],
} as const;

export type Axis = keyof typeof AXES;

export interface Offset {
  readonly x: Exact;
  readonly y: Exact;
}
