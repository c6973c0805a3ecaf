import { toExact, type Exact } from '../core/geometry';
import { isLength, wrongNumber } from './boxes';
import { checkKeys } from './known-keys';

/** What counts as an overlap, as on a `field` line. Give one at most. */
export interface OverlapOptions {
  /** With `'overlap'`, boxes that only touch are a pair too. */
  readonly touching?: 'ok' | 'overlap' | undefined;
  /** Boxes may overlap this deep. */
  readonly tolerance?: number | undefined;
  /** Boxes that are nearer than this are a pair too. */
  readonly gap?: number | undefined;
  /** A pair shares at least this part of its union's area: above 0, and at most 1. */
  readonly iou?: number | undefined;
}

interface ExactOptions {
  readonly touching?: 'ok' | 'overlap';
  readonly tolerance?: Exact;
  readonly gap?: Exact;
  readonly iou?: Exact;
}

const KEYS = ['touching', 'tolerance', 'gap', 'iou'] as const;
const LEAST_SHARE = 0.000001;

/** Undefined if none is given. `otherKeys` are those that the caller reads itself. */
export function exactOptions(
  options: OverlapOptions,
  otherKeys: readonly string[] = [],
): ExactOptions | undefined {
  checkKeys('The options', options, [...KEYS, ...otherKeys]);
  const given = KEYS.filter((key) => options[key] !== undefined);
  if (given.length > 1) throw new TypeError(`${given.join(' and ')} cannot be used together.`);
  const key = given.at(0);
  if (key === undefined) return undefined;

  const value: unknown = options[key];
  if (key === 'touching') {
    if (value === 'ok' || value === 'overlap') return { touching: value };
    throw new TypeError("touching must be 'ok' or 'overlap'.");
  }
  if (key === 'iou' && !(isLength(value) && value >= LEAST_SHARE && value <= 1)) {
    throw wrongNumber(key, value, LEAST_SHARE, 1);
  }
  if (!isLength(value)) throw wrongNumber(key, value);
  return { [key]: toExact(value) };
}
