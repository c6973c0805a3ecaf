// Seeded layouts of any size, for the benchmark and for tests of large files.
import type { Boxes } from '../../core/geometry/box';
import { ONE } from '../../core/geometry/exact';

/** A rectangle in whole units. */
export type Rect = readonly [left: number, top: number, width: number, height: number];

/** Gives a whole number from `low` to `high`, both included. */
export type Between = (low: number, high: number) => number;

export function seededBetween(seed: number): Between {
  let state = seed;
  return (low, high) => {
    // A Weyl sequence through MurmurHash3's finaliser.
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + Math.floor((((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (high - low + 1));
  };
}

/** Each gives rectangle `i` of `count`. */
const generators = {
  uniform: (_, count, between) => scattered(sideFor(count), 4, 28, between),
  tiles(i, count) {
    const columns = Math.ceil(Math.sqrt(count));
    const nudge = i % 1000 === 500 ? 3 : 0;
    return [16 * (i % columns) + nudge, 16 * Math.floor(i / columns) + nudge, 16, 16];
  },
  mixed: (i, count, between) =>
    i % 1000 === 500
      ? scattered(sideFor(count), 100, 1000, between)
      : scattered(sideFor(count), 2, 16, between),
  strips(i, count, between) {
    const half = Math.ceil(count / 2);
    const length = between(half, count);
    return i < half ? [0, i, length, 1] : [i - half, half, 1, length];
  },
  clusters(i, count, between) {
    const [left, top, width, height] = scattered(Math.round(sideFor(count) / 3), 4, 28, between);
    const corner = (i % 10) * 90_000_000;
    return [corner + left, corner + top, width, height];
  },
  pile: () => [0, 0, 16, 16],
  lattice(i, count) {
    const half = Math.ceil(count / 2);
    return i < half ? [0, 2 * i, 2 * half, 1] : [2 * (i - half), 0, 1, 2 * half];
  },
} satisfies Record<string, (i: number, count: number, between: Between) => Rect>;

export type Workload = keyof typeof generators;

/** The workloads whose pairs are few enough to list: all but the pile and the lattice. */
export const SPARSE_WORKLOADS = ['uniform', 'tiles', 'mixed', 'strips', 'clusters'] as const;

export function workload(name: Workload, count: number, seed = 1): Rect[] {
  const between = seededBetween(seed);
  return Array.from({ length: count }, (_, i) => generators[name](i, count, between));
}

export function toBoxes(rects: readonly Rect[]): Boxes {
  const boxes = new Float64Array(4 * rects.length);
  rects.forEach(([left, top, width, height], n) => {
    boxes.set([left * ONE, top * ONE, (left + width) * ONE, (top + height) * ONE], 4 * n);
  });
  return boxes;
}

/** A `.rects` file in which rectangle `n` is named `rN` and stands on line `n + 1`, from 0. */
export function toRectsText(rects: readonly Rect[]): string {
  return `field layout\n${rects.map((rect, n) => `rect r${n} ${rect.join(' ')}\n`).join('')}`;
}

/** The same as a JSON array, with each rectangle on the same line as in `toRectsText`. */
export function toJsonText(rects: readonly Rect[]): string {
  const lines = rects.map(([left, top, width, height], n) =>
    JSON.stringify({ name: `r${n}`, left, top, width, height }),
  );
  return `[\n${lines.join(',\n')}\n]\n`;
}

function sideFor(count: number): number {
  return Math.round(32 * Math.sqrt(count));
}

function scattered(side: number, shortest: number, longest: number, between: Between): Rect {
  const [left, top] = [between(0, side - 1), between(0, side - 1)];
  return [left, top, between(shortest, longest), between(shortest, longest)];
}
