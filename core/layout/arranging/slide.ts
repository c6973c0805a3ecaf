// Slide mode: rectangles stop flush against what they would be reported with, and glide along it.
import { contains, depth, translate, type Box } from '../../geometry/box';
import type { Exact } from '../../geometry/exact';
import type { Layout } from '../layout';
import { AXES, clearanceOf, roundTo, type Axis, type Offset } from './steps';

/** Each leg is swept in full, so fewer legs only make the path coarser. Nothing is jumped. */
const MOST_LEGS = 64;
const MOST_SWEEPS = 4096;

export class Slider {
  private readonly clearance: Exact;

  /** `unit` is the step that all positions are rounded to. */
  constructor(
    private readonly layout: Layout,
    private readonly moved: ReadonlySet<number>,
    private readonly unit: Exact,
  ) {
    this.clearance = clearanceOf(layout, unit);
  }

  /** Where they end up if, standing at `from`, they are drawn along a straight line to `to`. */
  slide(from: Offset, to: Offset): Offset {
    const isStraight = from.x === to.x || from.y === to.y;
    const legs = isStraight ? 1 : Math.min(Math.ceil(MOST_SWEEPS / this.moved.size), MOST_LEGS);
    let at = from;
    for (let leg = 1; leg < legs; leg++) {
      const [x, y] = (['x', 'y'] as const).map(
        (axis) => from[axis] + roundTo(((to[axis] - from[axis]) * leg) / legs, this.unit),
      );
      at = this.along('y', this.along('x', at, x), y);
    }
    // Twice, as going along one axis may open the way on the other.
    for (const axis of ['x', 'y', 'x', 'y'] as const) at = this.along(axis, at, to[axis]);
    return at;
  }

  private along(axis: Axis, at: Offset, target: Exact): Offset {
    let travel = target - at[axis];
    for (const n of this.moved) {
      if (travel === 0) break;
      travel = this.freeTravel(n, translate(this.layout.rects.box(n), at.x, at.y), axis, travel);
    }
    return { ...at, [axis]: at[axis] + travel };
  }

  /** What it is already reported with does not hold it, so that it can be slid out of trouble. */
  private freeTravel(n: number, box: Box, axis: Axis, wanted: Exact): Exact {
    const { rects, bounds, partners, rule, pairCodes } = this.layout;
    const [start, end] = AXES[axis];
    const sign = Math.sign(wanted);
    const [front, facing] = sign > 0 ? [end, start] : [start, end];
    let free = Math.abs(wanted);
    if (bounds && contains(bounds, box)) free = Math.min(free, sign * (bounds[front] - box[front]));

    const { overlapAbove } = rule;
    const reportAbove = overlapAbove - rule.gap;
    // It looks past the tolerance, or a slow drag would creep into what a fast one stops at.
    const swept = { ...box, [front]: box[front] + wanted + sign * Math.max(overlapAbove, 0) };
    const stopAt = (other: number): boolean => {
      if (this.moved.has(other)) return true;
      const obstacle = rects.box(other);
      const depthNow = depth(box, obstacle);
      if (depthNow > overlapAbove) return true;
      const keepsGap = reportAbove < overlapAbove && this.layout.reportsPair(n, other, 'too-close');
      const distance = sign * (obstacle[facing] - box[front]);
      if (keepsGap && depthNow > reportAbove) {
        // Too close already: it may go anywhere but into it.
        if (depth(swept, obstacle) > overlapAbove) free = Math.min(free, distance);
      } else {
        const clearance = keepsGap || overlapAbove < 0 ? this.clearance : 0;
        free = Math.min(free, Math.max(distance - clearance, 0));
      }
      return free > 0;
    };
    for (const code of pairCodes) partners.forEachNear(n, code, stopAt, swept);
    return sign * free + 0;
  }
}
