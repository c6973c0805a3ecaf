import { ONE, toExact } from '../core/geometry';
import { CHECK_OPTIONS, OVERLAP_OPTION_KEYS } from '../core/scene';
import type { CheckOption, CheckOptionKey, CheckOptions } from '../core/scene';
import { wrongNumber } from './boxes';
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

/** Validates the check options in `keys`. `otherKeys` are those that the caller reads itself. */
export function exactOptions(
  options: OverlapOptions,
  keys = OVERLAP_OPTION_KEYS,
  otherKeys: readonly string[] = [],
): CheckOptions {
  checkKeys('The options', options, [...keys, ...otherKeys]);
  const values: Partial<Record<CheckOptionKey, unknown>> = options;
  const given = keys.filter((key) => values[key] !== undefined);
  const rivals = given.filter((key) => OVERLAP_OPTION_KEYS.includes(key));
  if (rivals.length > 1) throw new TypeError(`${rivals.join(' and ')} cannot be used together.`);
  return Object.fromEntries(given.map((key) => [key, exactValue(key, values[key])]));
}

function exactValue(key: CheckOptionKey, value: unknown): unknown {
  const option: CheckOption = CHECK_OPTIONS[key];
  if ('choices' in option) {
    if (option.choices.some((choice) => choice === value)) return value;
    throw new TypeError(`${key} must be ${option.choices.map((it) => `'${it}'`).join(' or ')}.`);
  }
  const [min, max] = [option.min / ONE, option.max / ONE];
  if (typeof value === 'number' && value >= min && value <= max) return toExact(value);
  throw wrongNumber(key, value, min, max);
}
