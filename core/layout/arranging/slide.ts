// Slide mode: rectangles stop at whatever they would get a warning with, and glide along it.
import { depth, grow, impactOf, sweep, TOUCHING, translate, union } from '../../geometry';
import type { Box, Exact } from '../../geometry';
import type { Layout } from '../layout';
import { AXES, roundTo, type Axis, type Edge, type Offset } from './steps';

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
    const { layout, ignored, unit } = this;
    const { axis, sign, front, back } = heading;
    const constraints = layout.constraintsOf(n);
    const { bounds, parent } = constraints;
    let free = wanted;
    const stopAt = (edge: Exact): void => {
      free = Math.min(free, Math.max(sign * (edge - box[front]), 0));
    };
    if (bounds) stopAt(bounds[front]);
    if (parent !== undefined && !ignored.has(parent)) stopAt(layout.rects.box(parent)[front]);

    const motion = { box, dx: axis === 'x' ? sign * free : 0, dy: axis === 'y' ? sign * free : 0 };
    const obstacleOf = (other: number): Box | undefined => {
      const clearance = ignored.has(other) ? undefined : constraints.clearanceFrom(other);
      if (clearance === undefined) return undefined;
      const theirs = layout.rects.box(other);
      // Under `iou=`, the box passes what it could never share enough with.
      const passes =
        layout.rule.iou &&
        !layout.diagnosticBetween(n, other, deepestIn(theirs, box, heading), theirs);
      return passes ? undefined : this.keptOut(theirs, clearance, box, heading);
    };
    const hit = sweep(
      layout.index,
      motion,
      obstacleOf,
      Math.max(constraints.widestClearance, unit),
    );
    const path = grow(union(box, translate(box, motion.dx, motion.dy)), unit);
    const solids = constraints
      .solidsNear(path)
      .map((it) => this.keptOut(it.box, it.clearance, box, heading));
    for (const obstacle of [hit && obstacleOf(hit.index), ...solids]) {
      if (obstacle && impactOf(motion, obstacle)) stopAt(obstacle[back]);
    }
    return free;
  }

  /** The area that an obstacle keeps a box out of on this heading, or undefined if it may pass. */
  private keptOut(obstacle: Box, clearance: Exact, box: Box, heading: Heading): Box | undefined {
    const { sign, front, back } = heading;
    const deepest = deepestIn(obstacle, box, heading);
    const isBehind = sign * (deepest[front] - box[front]) < 0;
    if (isBehind || depth(deepest, obstacle) <= -clearance) return undefined;

    // Where touching counts, the box stops a whole step away rather than a millionth.
    const area = grow(obstacle, clearance === -TOUCHING ? this.unit : clearance);
    if (sign * (area[back] - box[front]) >= 0) return area;
    // The two collide already. The box may glide along the obstacle or away, but no further in.
    const isAhead = (edge: Edge, of: Box): boolean => sign * (of[edge] - box[edge]) > 0;
    const coversMoreOf = (it: Box): boolean =>
      depth(box, it) > 0 && isAhead(front, it) && isAhead(back, it);
    const goesDeeper = depth(deepest, obstacle) > depth(box, obstacle);
    return goesDeeper || [area, obstacle].some(coversMoreOf) ? area : undefined;
  }
}

/** Moves a box along a heading until the centres are in line, where it is deepest in the obstacle. */
function deepestIn(obstacle: Box, box: Box, { sign, front, back }: Heading): Box {
  const distance =
    sign * Math.floor((sign * (obstacle[front] - box[front] + obstacle[back] - box[back])) / 2);
  return { ...box, [front]: box[front] + distance, [back]: box[back] + distance };
}
