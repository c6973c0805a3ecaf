// The options that say how rectangles are checked. The grammar, the command's flags, the library's
// options and the merging of rules all derive from this table.
import { formatExact, MAX_EXACT, ONE, type Exact, type OverlapOptions } from '../geometry';

export interface CheckOptions extends OverlapOptions {
  /** How far inside the bounds a rectangle must stay. A negative one allows an overhang. */
  readonly margin?: Exact;
}

export type CheckOptionKey = keyof CheckOptions;

/** The numbers that an option takes. Both ends are included. */
export interface NumberRange {
  readonly min: Exact;
  readonly max: Exact;
}

export type CheckOption = (NumberRange | { readonly choices: readonly string[] }) & {
  /** The flag's line in `--help`. */
  readonly help: string;
  /** It defines what an overlap is, so it excludes the other options that do. */
  readonly definesOverlap?: true;
};

export const CHECK_OPTIONS = {
  touching: {
    choices: ['ok', 'overlap'],
    definesOverlap: true,
    help: 'whether touching edges overlap',
  },
  tolerance: {
    min: 0,
    max: MAX_EXACT,
    definesOverlap: true,
    help: 'let rectangles overlap this deep',
  },
  gap: { min: 0, max: MAX_EXACT, definesOverlap: true, help: 'keep rectangles this far apart' },
  iou: {
    min: 1,
    max: ONE,
    definesOverlap: true,
    help: 'report pairs that share this much of their union',
  },
  margin: {
    min: -MAX_EXACT,
    max: MAX_EXACT,
    help: "keep rectangles this far inside their field's edge; below 0 allows an overhang",
  },
} as const satisfies Record<CheckOptionKey, CheckOption>;

export const CHECK_OPTION_KEYS = Object.keys(CHECK_OPTIONS) as CheckOptionKey[];

/** The options of which at most one may be given. */
export const OVERLAP_OPTION_KEYS = CHECK_OPTION_KEYS.filter(
  (key) => 'definesOverlap' in CHECK_OPTIONS[key],
);

/** Whether the options say what an overlap is, and so replace a default or an earlier choice. */
export function choosesOverlap(options: CheckOptions): boolean {
  return OVERLAP_OPTION_KEYS.some((key) => options[key] !== undefined);
}

/** Copies the check options out of an object that has other properties too. */
export function pickCheckOptions(options: CheckOptions): CheckOptions {
  return Object.fromEntries(CHECK_OPTION_KEYS.map((key) => [key, options[key]]));
}

/** Returns the end of "… must be", if the value is outside the range. */
export function rangeError(value: Exact, { min, max }: NumberRange): string | undefined {
  if (!(value < min || value > max)) return undefined;
  // Exact numbers are whole millionths, so the least one above 0 is 1.
  const lower = min === 1 ? 'above 0' : `at least ${formatExact(min)}`;
  return max === MAX_EXACT ? lower : `${lower}, and at most ${formatExact(max)}`;
}
