// The arithmetic of formulas, which loses nothing until the result is rounded.
import { ONE, type Exact } from '../../geometry';

/** A number of millionths, as a fraction with a positive denominator. */
interface Fraction {
  readonly numerator: bigint;
  readonly denominator: bigint;
}

/** Millionths. Nearly every step returns a whole number of them, and then stays in a double. */
export type Rational = Exact | Fraction;

const BIG_ONE = BigInt(ONE);

/** NaN stands for a number that is wrong or not yet known, and spreads to whatever uses it. */
export function isUnknown(value: Rational): boolean {
  return typeof value === 'number' && Number.isNaN(value);
}

export function add(a: Rational, b: Rational): Rational {
  if (typeof a === 'number' && typeof b === 'number' && Number.isSafeInteger(a + b)) return a + b;
  return exactly(a, b, (x, y) =>
    fraction(
      x.numerator * y.denominator + y.numerator * x.denominator,
      x.denominator * y.denominator,
    ),
  );
}

export function negate(a: Rational): Rational {
  return typeof a === 'number' ? 0 - a : { numerator: -a.numerator, denominator: a.denominator };
}

export function multiply(a: Rational, b: Rational): Rational {
  if (typeof a === 'number' && typeof b === 'number') {
    const product = isWhole(a) ? (a / ONE) * b : isWhole(b) ? a * (b / ONE) : NaN;
    if (Number.isSafeInteger(product)) return product + 0;
  }
  return exactly(a, b, (x, y) =>
    fraction(x.numerator * y.numerator, x.denominator * y.denominator * BIG_ONE),
  );
}

/** `b` must not be 0. */
export function divide(a: Rational, b: Rational): Rational {
  if (typeof a === 'number' && typeof b === 'number' && isWhole(b) && a % (b / ONE) === 0) {
    return a / (b / ONE) + 0;
  }
  return exactly(a, b, (x, y) =>
    fraction(x.numerator * y.denominator * BIG_ONE, x.denominator * y.numerator),
  );
}

/** -1, 0, 1 or NaN. */
export function signOf(a: Rational): number {
  return Math.sign(typeof a === 'number' ? a : Number(a.numerator));
}

/** Down to a whole number. */
export function floor(a: Rational): Rational {
  if (isUnknown(a)) return NaN;
  const { numerator, denominator } = toFraction(a);
  return fraction(quotientDown(numerator, denominator * BIG_ONE) * BIG_ONE, 1n);
}

/** Down to six places. What a double cannot hold exactly is far past the limit of numbers. */
export function roundDown(a: Rational): Exact {
  return typeof a === 'number' ? a : Number(quotientDown(a.numerator, a.denominator));
}

function isWhole(value: Exact): boolean {
  return Math.trunc(value / ONE) * ONE === value;
}

function exactly(
  a: Rational,
  b: Rational,
  operate: (a: Fraction, b: Fraction) => Rational,
): Rational {
  return isUnknown(a) || isUnknown(b) ? NaN : operate(toFraction(a), toFraction(b));
}

function toFraction(a: Rational): Fraction {
  return typeof a === 'number' ? { numerator: BigInt(a), denominator: 1n } : a;
}

function fraction(numerator: bigint, denominator: bigint): Rational {
  if (denominator < 0n) return fraction(-numerator, -denominator);
  const whole = numerator % denominator === 0n ? Number(numerator / denominator) : NaN;
  return Number.isSafeInteger(whole) ? whole : { numerator, denominator };
}

function quotientDown(numerator: bigint, denominator: bigint): bigint {
  return numerator / denominator - BigInt(numerator % denominator < 0n);
}
