import type { Span } from '../../../diagnostics';
import { type Exact, fromExact, parseExact, PLACES, toExact } from '../../../geometry';
import { cited, ValueError } from '../import-error';

const NUMBER = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i;

/**
 * Reads a number as other programs write them: `+1`, `2.` and `1e-05` too. The point is moved in
 * the text, since a detour through binary would round some halves the wrong way.
 */
export function parseDecimal(text: string): Exact | undefined {
  return shortDecimal(text) ?? anyDecimal(text);
}

export function anyDecimal(text: string): Exact | undefined {
  const match = NUMBER.exec(text.trim());
  if (!match) return undefined;
  const [, sign, whole, fraction = '', exponent = '0'] = match;
  const point = whole.length + Number(exponent);
  const digits = '0'.repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, '0');
  const at = Math.max(0, point);
  return parseExact(`${sign === '-' ? '-' : ''}${digits.slice(0, at)}.${digits.slice(at)}0`);
}

const [ZERO, POINT] = ['0', '.'].map((it) => it.charCodeAt(0));
const SCALES = Array.from({ length: PLACES + 1 }, (_, places) => 10 ** (PLACES - places));

/** The fast path, for digits and a point that need no rounding. */
function shortDecimal(text: string): Exact | undefined {
  let digits = 0;
  let point = text.length;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = 10 * digits + code - ZERO;
    else if (code === POINT && point === text.length) point = at;
    else return undefined;
  }
  const places = Math.max(text.length - point - 1, 0);
  return point > 0 && point <= 9 && places <= PLACES ? digits * SCALES[places] : undefined;
}

/** Converts a value that `JSON.parse` has read to an exact number. */
export function decimalOf(value: unknown): Exact | undefined {
  if (typeof value !== 'number') return typeof value === 'string' ? parseDecimal(value) : undefined;
  const near = toExact(value);
  return fromExact(near) === value ? near : parseDecimal(String(value));
}

/** The value of a key that must be there. `where` is called only for an error. */
export function requiredNumber(key: string, text: string | undefined, where: () => Span): Exact {
  const number = parseDecimal(text ?? '');
  if (number !== undefined) return number;
  const cause = text === undefined ? 'is missing' : `should be a number, not ${cited(text)}`;
  throw new ValueError(`"${key}" ${cause}.`, where());
}
