import type { Exact } from '../../geometry';
import type { Layout } from '../layout';
import { NO_SHIFT, Rearrangement } from './rearrangement';
import { AXES, type Edge, type Offset } from './steps';

/** Pulls some edges of each rectangle, but leaves none of them narrower than `least`. */
export function resizeBy(
  layout: Layout,
  numbers: ReadonlySet<number>,
  edges: readonly Edge[],
  pull: Offset,
  least: Exact,
): Rearrangement {
  const shift = { ...NO_SHIFT };
  for (const axis of ['x', 'y'] as const) {
    const [start, end] = AXES[axis];
    let slack = Infinity;
    for (const n of numbers) {
      const box = layout.rects.box(n);
      slack = Math.min(slack, Math.max(box[end] - box[start] - least, 0));
    }
    if (edges.includes(start)) shift[start] = Math.min(pull[axis], slack);
    if (edges.includes(end)) shift[end] = Math.max(pull[axis], -slack);
  }
  return new Rearrangement(layout, numbers, shift);
}
