import { type Exact, parseExact } from '../../geometry/exact';

const NUMBER = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,3}))?$/i;

/**
 * Reads a number as other programs write them: `+1`, `2.` and `1e-05` too. The point is moved in
 * the text, since a detour through binary would round some halves the wrong way.
 */
export function parseDecimal(text: string): Exact | undefined {
  const match = NUMBER.exec(text.trim());
  if (!match) return undefined;
  const [, sign, whole, fraction = '', exponent = '0'] = match;
  const point = whole.length + Number(exponent);
  const digits = '0'.repeat(Math.max(0, -point)) + (whole + fraction).padEnd(point, '0');
  const at = Math.max(0, point);
  return parseExact(`${sign === '-' ? '-' : ''}${digits.slice(0, at)}.${digits.slice(at)}0`);
}
