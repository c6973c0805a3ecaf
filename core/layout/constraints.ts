import { grow, type Box, type Exact } from '../geometry';
import { isUprightBox } from '../shapes';
import type { TileLayer } from '../scene';
import type { Layout } from './layout';

/**
 * What limits where a rectangle may go without an `overlap`, `too-close`, `out-of-bounds` or
 * `outside-parent`. A clearance of `c` is broken where the depth of two boxes is above `-c`: it is
 * positive for a gap, 0 for touching, and negative for a tolerance. It does not describe `iou=`.
 */
export interface Constraints {
  /** The field's bounds less its margin, if it must stay inside them. */
  readonly bounds: Box | undefined;
  /** The parent that it must stay inside. */
  readonly parent: number | undefined;
  /** No clearance is larger than this. */
  readonly widestClearance: Exact;
  /** Returns undefined if the other rectangle is not an obstacle. */
  clearanceFrom(other: number): Exact | undefined;
  /** Returns the solid tile areas that are obstacles: those that limit a box, or else all. */
  solidsNear(box?: Box): SolidObstacle[];
}

export interface SolidObstacle {
  readonly layer: TileLayer;
  /** A run of whole cells, or the bounding box of a tile's collision shape. */
  readonly box: Box;
  /** False if the solid area is smaller than `box`. */
  readonly isExact: boolean;
  readonly clearance: Exact;
}

export function constraintsOf(layout: Layout, n: number): Constraints {
  const overlapClearance = 0 - layout.rule.overlapAbove;
  const widestClearance = layout.widestGap > 0 ? layout.widestGap : overlapClearance;
  const own = layout.pairing.profiles.of(n);
  const clearanceFromCell = (words: readonly string[]): Exact | undefined =>
    layout.solids.gapFrom(own, words) ||
    (layout.solids.reportsOverlap(own, words) ? overlapClearance : undefined);
  return {
    bounds: layout.confiningBounds(n),
    parent: layout.confiningParent(n),
    widestClearance,
    clearanceFrom(other) {
      if (layout.reportsPair(n, other, 'too-close')) return layout.gapBetween(n, other);
      return layout.reportsPair(n, other, 'overlap') ? overlapClearance : undefined;
    },
    solidsNear: (box) =>
      (layout.scene.tiles ?? []).flatMap((layer) => {
        const near = box && grow(box, Math.max(widestClearance, 0));
        const clearances = new Set(layer.kinds.flatMap((words) => clearanceFromCell(words) ?? []));
        return [...clearances].flatMap((clearance) =>
          layer
            .solidsNear(near, (words) => clearanceFromCell(words) === clearance)
            .map((shape) => ({ layer, box: shape.box, isExact: isUprightBox(shape), clearance })),
        );
      }),
  };
}
