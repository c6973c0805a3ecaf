// How a cycle is shown.
import { withCommas } from '../../diagnostics';

/** A longer cycle is shown by its first few steps. */
const MAX_SHOWN = 40;
const FIRST_STEPS = 4;

/** Returns the shortest cycle through `start`, or the first steps of a long one. */
export function cyclePath(start: number, needs: ReadonlyMap<number, readonly number[]>): number[] {
  if (needs.size > MAX_SHOWN) {
    const steps = [start];
    for (let at = 1; at < FIRST_STEPS; at++) steps.push(needs.get(steps[at - 1])?.[0] ?? start);
    return steps;
  }
  const ways = new Map([[start, [start]]]);
  for (const [node, way] of ways) {
    for (const next of needs.get(node) ?? []) {
      if (next === start) return way;
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return [start];
}

/** `a → b → a`, for the steps that `cyclePath` returned in a cycle of this size. */
export function describeCycle(titles: readonly string[], size: number): string {
  const steps = titles.filter((title, at) => at === 0 || title !== titles[at - 1]);
  if (steps.length > 1 && steps.at(-1) === steps[0]) steps.pop();
  if (size <= MAX_SHOWN) return [...steps, steps[0]].join(' → ');
  return `${[...steps, '…', steps[0]].join(' → ')}, in a cycle of ${withCommas(size)}`;
}
