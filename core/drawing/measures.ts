import { formatExact, type Exact } from '../geometry';

/** `2.5 m`, or just the number in a field that has no `unit=`. */
export function formatLength(length: Exact, unit: string | undefined): string {
  return unit === undefined ? formatExact(length) : `${formatExact(length)} ${unit}`;
}

/** The length for a scale bar: the largest of 1, 2, 5, 10… millionths that is at most `longest`. */
export function scaleBarLength(longest: number): Exact {
  const power = 10 ** Math.floor(Math.log10(Math.max(longest, 1)));
  return ([5, 2].find((factor) => factor * power <= longest) ?? 1) * power;
}
