// Slide mode: rectangles stop flush against what they would be reported with, and glide along it.
import { depth, grow, translate, type Box, type Exact } from '../../geometry';
import type { Layout } from '../layout';
import { AXES, clearanceOf, roundTo, type Axis, type Edge, type Offset } from './steps';

/** Each leg is swept in full, so fewer legs only make the path coarser. Nothing is jumped. */
const MAX_LEGS = 64;
const MAX_SWEEPS = 4096;

/** A way along an axis. A box goes with its `front` edge first. */
interface Heading {
  readonly sign: 1 | -1;
  readonly front: Edge;
  readonly back: Edge;
}

export class Slider {
  /**
   * `moved` has those that go along each axis. What `givesWay` will not stay where it is, and so is
   * no obstacle. `unit` is the step that all positions are rounded to.
   */
  constructor(
    private readonly layout: Layout,
    private readonly moved: Readonly<Record<Axis, ReadonlySet<number>>>,
    private readonly givesWay: ReadonlySet<number>,
    private readonly unit: Exact,
  ) {}

  /** Where they end up if, standing at `from`, they are drawn along a straight line to `to`. */
  slide(from: Offset, to: Offset): Offset {
    const isStraight = from.x === to.x || from.y === to.y;
    const legs = isStraight ? 1 : Math.min(Math.ceil(MAX_SWEEPS / this.givesWay.size), MAX_LEGS);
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
    const [start, end] = AXES[axis];
    const heading: Heading =
      target > at[axis]
        ? { sign: 1, front: end, back: start }
        : { sign: -1, front: start, back: end };
    let free = Math.abs(target - at[axis]);
    for (const n of this.moved[axis]) {
      if (free === 0) break;
      const [x, y] = [this.moved.x.has(n) ? at.x : 0, this.moved.y.has(n) ? at.y : 0];
      free = this.freeTravel(n, translate(this.layout.rects.box(n), x, y), heading, free);
    }
    return { ...at, [axis]: at[axis] + heading.sign * free };
  }

  private freeTravel(n: number, box: Box, heading: Heading, wanted: Exact): Exact {
    const { layout, givesWay } = this;
    const { sign, front } = heading;
    let free = wanted;
    const parent = layout.confiningParent(n);
    const home =
      parent === undefined || givesWay.has(parent) ? undefined : layout.rects.box(parent);
    for (const limit of [layout.confiningBounds(n), home]) {
      if (limit) free = Math.min(free, Math.max(sign * (limit[front] - box[front]), 0));
    }

    // It looks past the tolerance, or a slow drag would creep into what a fast one stops at.
    const reach = free + Math.max(layout.rule.overlapAbove, this.unit);
    const swept = { ...box, [front]: box[front] + sign * reach };
    const stopAt = (other: number): boolean => {
      if (!givesWay.has(other)) free = Math.min(free, this.roomBefore(other, n, box, heading));
      return free > 0;
    };
    for (const code of layout.pairCodes) layout.partners.forEachNear(n, code, stopAt, swept);
    return free;
  }

  /** How far `n` may go from `box` for all that `other` cares. Away from it is always free. */
  private roomBefore(other: number, n: number, box: Box, heading: Heading): Exact {
    const { layout } = this;
    const { sign, front, back } = heading;
    const obstacle = layout.rects.box(other);
    const lead = (edge: Edge, of: Box): Exact => sign * (of[edge] - box[edge]);
    const toCentre = Math.floor((lead(front, obstacle) + lead(back, obstacle)) / 2);
    if (toCentre < 0) return Infinity;

    // With their centres in line, they are as deep in each other as this heading can take them.
    const deepest = {
      ...box,
      [front]: box[front] + sign * toCentre,
      [back]: box[back] + sign * toCentre,
    };
    const isOverlap = layout.diagnosticBetween(n, other, deepest, obstacle) === 'overlap';
    const gap = layout.reportsPair(n, other, 'too-close') ? layout.gapBetween(n, other) : 0;
    const keptOut = grow(obstacle, clearanceOf(layout.rule, gap, this.unit));
    if (!isOverlap && (gap === 0 || depth(deepest, grow(obstacle, gap)) <= 0)) return Infinity;

    const distance = sign * (keptOut[back] - box[front]);
    if (distance >= 0) return distance;
    // It is in trouble with it already, and may glide along it or away, but get no further in.
    const coversMoreOf = (it: Box): boolean =>
      depth(box, it) > 0 && lead(front, it) > 0 && lead(back, it) > 0;
    return [keptOut, obstacle].some(coversMoreOf) || depth(deepest, obstacle) > depth(box, obstacle)
      ? 0
      : Infinity;
  }
}
