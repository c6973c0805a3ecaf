// The shapes of other tools' files, and the ways to make and move them.
import { orient2d } from 'robust-predicates';
import { translate, type Box, type Exact, type Point } from '../geometry';

/** Readers refuse a shape with more points, which bounds the cost of testing one pair. */
export const MAX_POINTS = 10_000;

/** An inscribed polygon with this many sides is within 0.13% of an ellipse's larger radius. */
const ELLIPSE_SIDES = 64;

export type Path = readonly Point[];

export interface Shape {
  readonly kind: 'area' | 'line' | 'point';
  /** An area's paths are closed rings, filled by the even-odd rule. A point is a path of one. */
  readonly paths: readonly Path[];
  /** The bounding box. */
  readonly box: Box;
}

export function shapeOf(kind: Shape['kind'], paths: readonly Path[]): Shape {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const path of paths) {
    for (const { x, y } of path) {
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < top) top = y;
      if (y > bottom) bottom = y;
    }
  }
  return { kind, paths, box: { left, top, right, bottom } };
}

export function pointShape(point: Point): Shape {
  return shapeOf('point', [[point]]);
}

/** Takes at least one point. If all are at one place, the result is a point. */
export function lineShape(points: Path): Shape {
  const [first] = points;
  return points.every((it) => isSamePoint(it, first))
    ? pointShape(first)
    : shapeOf('line', [points]);
}

/** Takes at least one point. If no ring encloses anything, the result is a line or a point. */
export function polygonShape(...rings: Path[]): Shape {
  const enclosing = rings.filter((ring) => !isStraight(ring));
  return enclosing.length > 0 ? shapeOf('area', enclosing) : lineShape(rings.flat());
}

/** A box with no width or no height becomes a line, or a point. */
export function boxShape(box: Box): Shape {
  const { left, top, right, bottom } = box;
  const [start, end] = [
    { x: left, y: top },
    { x: right, y: bottom },
  ];
  if (left === right || top === bottom) return lineShape([start, end]);
  return { kind: 'area', paths: [[start, { x: right, y: top }, end, { x: left, y: bottom }]], box };
}

/** The ellipse that fills a box. */
export function ellipseShape(box: Box): Shape {
  return roundedBox(box, (box.right - box.left) / 2, (box.bottom - box.top) / 2);
}

/** A box whose two short sides are half circles. */
export function capsuleShape(box: Box): Shape {
  const radius = Math.min(box.right - box.left, box.bottom - box.top) / 2;
  return roundedBox(box, radius, radius);
}

function roundedBox(box: Box, radiusX: number, radiusY: number): Shape {
  if (radiusX === 0 || radiusY === 0) return boxShape(box);
  const steps = ELLIPSE_SIDES / 4;
  const ring: Point[] = [];
  for (let quarter = 0; quarter < 4; quarter++) {
    const centerX = quarter % 3 === 0 ? box.right - radiusX : box.left + radiusX;
    const centerY = quarter < 2 ? box.bottom - radiusY : box.top + radiusY;
    for (let step = 0; step <= steps; step++) {
      const { cos, sin } = directionOf(90 * (quarter + step / steps));
      const point = rounded(centerX + radiusX * cos, centerY + radiusY * sin);
      if (![ring.at(0), ring.at(-1)].some((it) => it && isSamePoint(it, point))) ring.push(point);
    }
  }
  return polygonShape(ring);
}

/** Moves every corner, and rounds it to six places. */
export function mapShape({ kind, paths }: Shape, move: (point: Point) => Point): Shape {
  const moved = paths.map((path) => path.map(move).map(({ x, y }) => rounded(x, y)));
  return shapeOf(kind, moved);
}

/** Clockwise on the screen, where y points down. */
export function rotateShape(shape: Shape, degrees: number, pivot: Point = { x: 0, y: 0 }): Shape {
  if (degrees % 360 === 0) return shape;
  const { cos, sin } = directionOf(degrees);
  return mapShape(shape, (point) => {
    const [x, y] = [point.x - pivot.x, point.y - pivot.y];
    return { x: pivot.x + (x * cos - y * sin), y: pivot.y + (x * sin + y * cos) };
  });
}

export function translateShape(shape: Shape, dx: Exact, dy: Exact): Shape {
  if (dx === 0 && dy === 0) return shape;
  const paths = shape.paths.map((path) => path.map(({ x, y }) => ({ x: x + dx, y: y + dy })));
  return { kind: shape.kind, paths, box: translate(shape.box, dx, dy) };
}

/** Whether a shape is just its bounding box, with area. */
export function isUprightBox({ kind, paths }: Shape): boolean {
  const [ring] = paths;
  if (kind !== 'area' || paths.length !== 1 || ring.length !== 4) return false;
  const [a, b, c, d] = ring;
  const startsAcross = a.y === b.y && b.x === c.x && c.y === d.y && d.x === a.x;
  return startsAcross || (a.x === b.x && b.y === c.y && c.x === d.x && d.y === a.y);
}

/** Whether two shapes have the same corners in the same order. */
export function isSameShape(a: Shape, b: Shape): boolean {
  const isSamePath = (path: Path, other: Path): boolean =>
    path.length === other.length && path.every((point, at) => isSamePoint(point, other[at]));
  return (
    a.kind === b.kind &&
    a.paths.length === b.paths.length &&
    a.paths.every((path, at) => isSamePath(path, b.paths[at]))
  );
}

/**
 * A shape as one list of points. Further rings are joined to the first by a seam that is walked
 * there and back, so the even-odd rule still fills the same area.
 */
export function outlineOf({ kind, paths }: Shape): Path {
  if (kind !== 'area' || paths.length === 1) return paths.flat();
  const [first, ...others] = paths;
  return [...first, ...others.flatMap((ring) => [first[0], ...ring, ring[0]])];
}

export function isSamePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** The sign says on which side of the line from `p` to `q` a point is. It is 0 exactly on it. */
export function sideOf(p: Point, q: Point, point: Point): number {
  return orient2d(p.x, p.y, q.x, q.y, point.x, point.y);
}

function isStraight(ring: Path): boolean {
  const other = ring.find((point) => !isSamePoint(point, ring[0]));
  return !other || ring.every((point) => sideOf(ring[0], other, point) === 0);
}

/** Exact for quarter turns, so that a box rotated by one is still an upright box. */
function directionOf(degrees: number): { cos: number; sin: number } {
  const radians = ((degrees % 360) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return degrees % 90 === 0 ? { cos: Math.round(cos), sin: Math.round(sin) } : { cos, sin };
}

export function rounded(x: number, y: number): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}
