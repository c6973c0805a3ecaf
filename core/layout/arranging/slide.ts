// Slide mode: rectangles stop at whatever they would get a warning with, and glide along it.
import { depth, grow, sweep, translate, type Box, type Exact } from '../../geometry';
import type { Layout } from '../layout';
import { AXES, clearanceOf, roundTo, type Axis, type Edge, type Offset } from './steps';

/** A diagonal slide is a staircase of legs. Each is swept in full, so fewer only make it coarser. */
const MAX_LEGS = 64;
const MAX_SWEEPS = 4096;

/** A direction along an axis. A box travels with its `front` edge first. */
interface Heading {
  readonly axis: Axis;
  readonly sign: 1 | -1;
  readonly front: Edge;
  readonly back: Edge;
}

export class Slider {
  /**
   * `moved` are the rectangles that slide. `ignored` holds those, and any others that will not stay
   * where they are. `unit` is the step that positions are rounded to.
   */
  constructor(
    private readonly layout: Layout,
    private readonly moved: ReadonlySet<number>,
    private readonly ignored: ReadonlySet<number>,
    private readonly unit: Exact,
  ) {}

  /** Returns the offset that they reach when pulled in a straight line from `from` to `to`. */
  slide(from: Offset, to: Offset): Offset {
    const isStraight = from.x === to.x || from.y === to.y;
    const legs = isStraight ? 1 : Math.min(Math.ceil(MAX_SWEEPS / this.moved.size), MAX_LEGS);
    let at = from;
    for (let leg = 1; leg < legs; leg++) {
      const [x, y] = (['x', 'y'] as const).map(
        (axis) => from[axis] + roundTo(((to[axis] - from[axis]) * leg) / legs, this.unit),
      );
      at = this.along('y', this.along('x', at, x), y);
    }
    // Twice, since moving along one axis may open the way along the other.
    for (const axis of ['x', 'y', 'x', 'y'] as const) at = this.along(axis, at, to[axis]);
    return at;
  }

  private along(axis: Axis, at: Offset, target: Exact): Offset {
    const [start, end] = AXES[axis];
    const heading: Heading =
      target > at[axis]
        ? { axis, sign: 1, front: end, back: start }
        : { axis, sign: -1, front: start, back: end };
    let free = Math.abs(target - at[axis]);
    for (const n of this.moved) {
      if (free === 0) break;
      free = this.freeTravel(n, translate(this.layout.rects.box(n), at.x, at.y), heading, free);
    }
    return { ...at, [axis]: at[axis] + heading.sign * free };
  }

  private freeTravel(n: number, box: Box, heading: Heading, wanted: Exact): Exact {
    const { layout, ignored } = this;
    const { axis, sign, front, back } = heading;
    const distanceTo = (edge: Exact): Exact => Math.max(sign * (edge - box[front]), 0);
    let free = wanted;
    const parent = layout.confiningParent(n);
    const home = parent === undefined || ignored.has(parent) ? undefined : layout.rects.box(parent);
    for (const limit of [layout.confiningBounds(n), home]) {
      if (limit) free = Math.min(free, distanceTo(limit[front]));
    }

    const motion = { box, dx: axis === 'x' ? sign * free : 0, dy: axis === 'y' ? sign * free : 0 };
    const obstacleOf = (other: number): Box | undefined =>
      ignored.has(other) ? undefined : this.obstacle(other, n, box, heading);
    const hit = sweep(layout.index, motion, obstacleOf, Math.max(layout.widestGap, this.unit));
    const obstacle = hit && obstacleOf(hit.index);
    return obstacle ? distanceTo(obstacle[back]) : free;
  }

  /** The area that `other` keeps `n` out of on this heading, or undefined if `n` may pass. */
  private obstacle(other: number, n: number, box: Box, heading: Heading): Box | undefined {
    const { layout } = this;
    const { sign, front, back } = heading;
    const theirs = layout.rects.box(other);
    const lead = (edge: Edge, of: Box): Exact => sign * (of[edge] - box[edge]);
    const toCentre = Math.floor((lead(front, theirs) + lead(back, theirs)) / 2);
    if (toCentre < 0) return undefined;

    // With their centres in line, the two are as deep in each other as this heading takes them.
    const deepest = {
      ...box,
      [front]: box[front] + sign * toCentre,
      [back]: box[back] + sign * toCentre,
    };
    const isOverlap = layout.diagnosticBetween(n, other, deepest, theirs) === 'overlap';
    const gap = layout.reportsPair(n, other, 'too-close') ? layout.gapBetween(n, other) : 0;
    if (!isOverlap && (gap === 0 || depth(deepest, grow(theirs, gap)) <= 0)) return undefined;

    const clearance = clearanceOf(layout.rule, gap, this.unit) || -layout.rule.overlapAbove;
    const keptOut = grow(theirs, clearance);
    if (sign * (keptOut[back] - box[front]) >= 0) return keptOut;
    // The two collide already. The box may glide along the other or away, but no further in.
    const coversMoreOf = (it: Box): boolean =>
      depth(box, it) > 0 && lead(front, it) > 0 && lead(back, it) > 0;
    const goesDeeper = depth(deepest, theirs) > depth(box, theirs);
    return goesDeeper || [keptOut, theirs].some(coversMoreOf) ? keptOut : undefined;
  }
}
