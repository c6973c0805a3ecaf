// The limits that the result of a formula must keep to.
import type { Code } from '../../diagnostics';
import { formatExact, MAX_EXACT, ONE, type Exact } from '../../geometry';
import { NUMBER_LIMIT } from '../../syntax';

/** The most rectangles in a file, copies included. */
export const MAX_RECTS = 2_000_000;

export interface Constraint {
  readonly code: Code;
  readonly holds: (value: Exact) => boolean;
  /** Completes "… must be". */
  readonly demand: string;
}

export const CONSTRAINTS = {
  size: { code: 'bad-size', holds: (value) => value > 0, demand: 'above 0' },
  probeSize: { code: 'bad-size', holds: (value) => value >= 0, demand: 'at least 0' },
  distance: { code: 'bad-formula', holds: (value) => value >= 0, demand: 'at least 0' },
  count: {
    code: 'bad-size',
    holds: (value) => value >= ONE && value % ONE === 0,
    demand: 'a whole number from 1',
  },
} as const satisfies Record<string, Constraint>;

/** Returns the error in a formula's result, if any. `title` names the number, such as `WIDTH`. */
export function checkResult(
  value: Exact,
  title: string,
  constraint?: Constraint,
): { code: Code; message: string } | undefined {
  if (Math.abs(value) > MAX_EXACT) {
    return { code: 'limit', message: `The result of this formula is too large. ${NUMBER_LIMIT}` };
  }
  if (!constraint || Number.isNaN(value) || constraint.holds(value)) return undefined;
  const message = `${title} must be ${constraint.demand}, and this formula comes to ${formatExact(value)}.`;
  return { code: constraint.code, message };
}
