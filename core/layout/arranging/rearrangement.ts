import { grow, intersection, type Box } from '../../geometry/box';
import type { Exact } from '../../geometry/exact';
import { TOUCHING } from '../../scene';
import type { Layout } from '../layout';
import type { PairCode } from '../pairing';

/** How far each edge of a box goes. In a move, opposite edges go equally far. */
export type Shift = Box;

export const NO_SHIFT: Shift = { left: 0, top: 0, right: 0, bottom: 0 };

export function moveBy(dx: Exact, dy: Exact): Shift {
  return { left: dx, top: dy, right: dx, bottom: dy };
}

export function shifted(box: Box, shift: Shift): Box {
  return {
    left: box.left + shift.left,
    top: box.top + shift.top,
    right: box.right + shift.right,
    bottom: box.bottom + shift.bottom,
  };
}

/** These rectangles and all that are nested in them, without those whose lines are broken. */
export function withDescendants(layout: Layout, numbers: Iterable<number>): Set<number> {
  return layout.withDescendants(numbers);
}

/**
 * A layout as it would be with some rectangles shifted, as during a drag. It costs nothing to make:
 * shifted rectangles are found in the layout's own index, by shifting the question back.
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

  /** Visits the rectangles that overlap or touch a box. False if the visitor stopped it. */
  forEachIn(box: Box, visit: (n: number) => boolean): boolean {
    const { index } = this.layout;
    return this.inBothParts(box, (asked, isInPart) =>
      index.search({ box: asked, deeperThan: TOUCHING, visit: (n) => !isInPart(n) || visit(n) }),
    );
  }

  /** Visits those that `n` would be reported with: all that meet it in `region`, and maybe more. */
  forEachPartner(n: number, region: Box, visit: (other: number, code: PairCode) => boolean): void {
    const { layout } = this;
    const box = this.box(n);
    // Cut no nearer than this, a box keeps its depth class with all that reach the region.
    const near = intersection(
      box,
      grow(region, Math.max(Math.abs(layout.rule.overlapAbove), layout.widestGap) + 1),
    );
    for (const code of layout.pairCodes) {
      const isGoingOn = this.inBothParts(near, (asked, isInPart) => {
        const checked = (other: number): boolean =>
          !isInPart(other) ||
          layout.findingBetween(n, other, box, this.box(other)) !== code ||
          visit(other, code);
        return layout.partners.forEachNear(n, code, checked, asked);
      });
      if (!isGoingOn) return;
    }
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
