import {
  contains,
  grow,
  intersection,
  isSameBox,
  union,
  type Box,
  type Exact,
} from '../../geometry';
import { translateShape, type Shape } from '../../shapes';
import { TOUCHING } from '../../scene';
import type { Layout } from '../layout';
import type { PairCode } from '../pairing/pairing';
import { AXES, type Edge, type Offset } from './steps';

/** How far each edge of a box goes. In a move, opposite edges go equally far. */
export type Shift = Box;

const NO_SHIFT: Shift = { left: 0, top: 0, right: 0, bottom: 0 };

export function moveBy(dx: Exact, dy: Exact): Shift {
  return { left: dx, top: dy, right: dx, bottom: dy };
}

function shifted(box: Box, shift: Shift): Box {
  return {
    left: box.left + shift.left,
    top: box.top + shift.top,
    right: box.right + shift.right,
    bottom: box.bottom + shift.bottom,
  };
}

/** A box that a rectangle would be reported for leaving. */
export interface Limit {
  readonly of: 'field' | 'parent';
  readonly box: Box;
}

/**
 * A layout as it would be with some rectangles shifted, as during a drag. It costs nothing to make:
 * shifted rectangles are found in the layout's own index, by shifting the query back.
 */
export class Rearrangement {
  constructor(
    readonly layout: Layout,
    readonly moved: ReadonlySet<number> = new Set(),
    readonly shift: Shift = NO_SHIFT,
  ) {}

  box(n: number): Box {
    const box = this.layout.rects.box(n);
    return this.moved.has(n) ? shifted(box, this.shift) : box;
  }

  /** Undefined for an upright rectangle. Other shapes are only moved, and never resized. */
  shape(n: number): Shape | undefined {
    const shape = this.layout.rects.shape(n);
    return shape && this.moved.has(n)
      ? translateShape(shape, this.shift.left, this.shift.top)
      : shape;
  }

  /** Undefined if there are none. */
  boxAround(numbers: Iterable<number>): Box | undefined {
    let around: Box | undefined;
    for (const n of numbers) around = around ? union(around, this.box(n)) : this.box(n);
    return around;
  }

  limitsOf(n: number): Limit[] {
    const limits: Limit[] = [];
    const [bounds, parent] = [this.layout.confiningBounds(n), this.layout.confiningParent(n)];
    if (bounds) limits.push({ of: 'field', box: bounds });
    if (parent !== undefined) limits.push({ of: 'parent', box: this.box(parent) });
    return limits;
  }

  limitsLeftBy(n: number): Limit[] {
    return this.limitsOf(n).filter(({ box }) => !contains(box, this.box(n)));
  }

  isSameAs({ layout, moved, shift }: Rearrangement): boolean {
    return layout === this.layout && moved === this.moved && isSameBox(shift, this.shift);
  }

  /** Visits the rectangles that overlap or touch a box. False if the visitor stopped it. */
  forEachIn(box: Box, visit: (n: number) => boolean): boolean {
    const { index } = this.layout;
    return this.inBothParts(box, (asked, isInPart) =>
      index.search({ box: asked, deeperThan: TOUCHING, visit: (n) => !isInPart(n) || visit(n) }),
    );
  }

  /**
   * Visits those that `n` would be reported with: all that meet it in `region`, and maybe more.
   * False if the visitor stopped it.
   */
  forEachPartner(
    n: number,
    region: Box,
    visit: (other: number, code: PairCode) => boolean,
  ): boolean {
    const { layout } = this;
    const box = this.box(n);
    // Clipping the box this far outside the region changes no result inside the region.
    const near = intersection(
      box,
      grow(region, Math.max(Math.abs(layout.rule.overlapAbove), layout.widestGap) + 1),
    );
    return layout.pairCodes.every((code) =>
      this.inBothParts(near, (asked, isInPart) => {
        const checked = (other: number): boolean =>
          !isInPart(other) ||
          layout.diagnosticBetween(n, other, box, this.box(other)) !== code ||
          visit(other, code);
        return layout.partners.forEachNear(n, code, checked, asked);
      }),
    );
  }

  /** Searches among the rectangles that stay, and then among those that move. */
  private inBothParts(
    box: Box,
    search: (asked: Box, isInPart: (n: number) => boolean) => boolean,
  ): boolean {
    const { moved, shift } = this;
    if (!search(box, (n) => !moved.has(n))) return false;
    // Depth compares each edge with the opposite one of the other box.
    const back = { left: -shift.right, top: -shift.bottom, right: -shift.left, bottom: -shift.top };
    return moved.size === 0 || search(shifted(box, back), (n) => moved.has(n));
  }
}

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
