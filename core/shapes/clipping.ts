// Set operations on areas, by Clipper2. It works in whole numbers, as exact coordinates do.
import {
  areaPaths,
  difference,
  EndType,
  FillRule,
  inflatePaths,
  intersect,
  JoinType,
  trimCollinear,
  union,
  type Paths64,
} from 'clipper2-ts';
import type { Box, Exact } from '../geometry';
import { shapeOf, translateShape, type Shape } from './shape';

/**
 * Clipper adds up areas in doubles, so it is given coordinates from a corner that is near. It fills
 * some rings wrongly if they double back on themselves, so such spikes are removed first.
 */
function toClipper({ paths }: Shape, { left, top }: Box): Paths64 {
  return paths
    .map((path) => trimCollinear(path.map(({ x, y }) => ({ x: x - left, y: y - top }))))
    .filter((ring) => ring.length > 0);
}

function fromClipper(paths: Paths64, { left, top }: Box): Shape | undefined {
  if (paths.length === 0) return undefined;
  const plain = paths.map((path) => path.map(({ x, y }) => ({ x, y })));
  return translateShape(shapeOf('area', plain), left, top);
}

/** Rings that do not cross, wound so that the area is on the same side of each. */
function simplified(shape: Shape, origin: Box): Paths64 {
  return union(toClipper(shape, origin), FillRule.EvenOdd);
}

export function intersectionOf(a: Shape, b: Shape): Shape | undefined {
  return fromClipper(intersect(toClipper(a, a.box), toClipper(b, a.box), FillRule.EvenOdd), a.box);
}

export function differenceOf(a: Shape, b: Shape): Shape | undefined {
  return fromClipper(difference(toClipper(a, a.box), toClipper(b, a.box), FillRule.EvenOdd), a.box);
}

/** All the areas among some shapes as one, with no seams between them. */
export function unionOf(shapes: readonly Shape[]): Shape | undefined {
  const areas = shapes.filter(({ kind }) => kind === 'area');
  if (areas.length < 2) return areas.at(0);
  const [{ box }] = areas;
  const rings = areas.flatMap((area) => simplified(area, box));
  return fromClipper(union(rings, FillRule.NonZero), box);
}

/** In square millionths. Lines and points have none. */
export function shapeArea(shape: Shape): number {
  return shape.kind === 'area' ? Math.abs(areaPaths(simplified(shape, shape.box))) : 0;
}

/** Whether a circle more than `width` across fits in an area. */
export function isWiderThan(shape: Shape, width: Exact): boolean {
  const { box } = shape;
  if (Math.min(box.right - box.left, box.bottom - box.top) <= width) return false;
  const rings = simplified(shape, box);
  const rim = inflatePaths(rings, width / 2, JoinType.Round, EndType.Joined);
  return difference(rings, rim, FillRule.NonZero).length > 0;
}
