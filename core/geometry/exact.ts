/**
 * A length or coordinate, as a whole number of millionths. The language's numbers stay within
 * ±10^15 millionths, so sums of a few of them are exact in a double, and 1.1 + 2.2 is 3.3.
 */
export type Exact = number;

export const PLACES = 6;
export const ONE: Exact = 10 ** PLACES;

/** The largest magnitude that a number in a file may have. */
export const MAX_EXACT: Exact = 1_000_000_000 * ONE;

const DECIMAL = /^(-?)(?=\.?\d)(\d*)(?:\.(\d+))?$/;

/** Reads `12`, `-3.5` or `.5`, rounding halves away from zero. Undefined for other text. */
export function parseExact(text: string): Exact | undefined {
  const match = DECIMAL.exec(text);
  if (!match) return undefined;
  const [, sign, whole, fraction = ''] = match;
  const roundsUp = fraction.charAt(PLACES) >= '5';
  const millionths = Number(fraction.slice(0, PLACES).padEnd(PLACES, '0')) + Number(roundsUp);
  const magnitude = Number(whole) * ONE + millionths;
  return sign ? 0 - magnitude : magnitude;
}

/** The shortest decimal that `parseExact` reads back as this value. */
export function formatExact(value: Exact): string {
  const units = value / ONE;
  if (Number.isInteger(units)) return String(units);
  const magnitude = Math.abs(value);
  const millionths = magnitude % ONE;
  const whole = `${value < 0 ? '-' : ''}${(magnitude - millionths) / ONE}`;
  return `${whole}.${String(millionths).padStart(PLACES, '0').replace(/0+$/, '')}`;
}

/** The nearest exact value to a computed number, such as a pointer's position. */
export function toExact(value: number): Exact {
  return Math.round(value * ONE) + 0;
}

export function fromExact(value: Exact): number {
  return value / ONE;
}
