// Questions about the edges of shapes, which need no clipping.
import { EVERYWHERE, BoxIndex, TOUCHING, type Box, type Point } from '../geometry';
import { memoize } from '../memoize';
import { sideOf, type Shape } from './shape';

/** A shape with more edges than this gets an index of them. */
const MAX_UNINDEXED = 128;

export type Edge = readonly [Point, Point];

/** Returns true to stop the search. */
type EdgeTest = (p: Point, q: Point) => boolean;

const indexedEdgesOf = memoize((shape: Shape) => {
  const edges = edgesOf(shape);
  const boxes = edges.flatMap(([p, q]) => {
    const { left, top, right, bottom } = boxAround(p, q);
    return [left, top, right, bottom];
  });
  return { edges, index: BoxIndex.of(new Float64Array(boxes)) };
});

/** Whether `test` holds for an edge whose box meets `box`. A point is an edge of no length. */
export function someEdge(shape: Shape, box: Box, test: EdgeTest): boolean {
  const { paths } = shape;
  if (paths.length * paths[0].length <= MAX_UNINDEXED) return scanEdges(shape, box, test);
  const { edges, index } = indexedEdgesOf(shape);
  return !index.search({ box, deeperThan: TOUCHING, visit: (n) => !test(...edges[n]) });
}

function scanEdges({ kind, paths }: Shape, box: Box, test: EdgeTest): boolean {
  const { left, top, right, bottom } = box;
  for (const path of paths) {
    let p = path[kind === 'line' ? 0 : path.length - 1];
    for (let at = kind === 'line' ? 1 : 0; at < path.length; p = path[at++]) {
      const q = path[at];
      if ((p.x < left && q.x < left) || (p.x > right && q.x > right)) continue;
      if ((p.y < top && q.y < top) || (p.y > bottom && q.y > bottom)) continue;
      if (test(p, q)) return true;
    }
  }
  return false;
}

function edgesOf(shape: Shape): Edge[] {
  const edges: Edge[] = [];
  scanEdges(shape, EVERYWHERE, (p, q) => edges.push([p, q]) < 0);
  return edges;
}

export function boxAround(p: Point, q: Point, margin = 0): Box {
  return {
    left: (p.x < q.x ? p.x : q.x) - margin,
    top: (p.y < q.y ? p.y : q.y) - margin,
    right: (p.x > q.x ? p.x : q.x) + margin,
    bottom: (p.y > q.y ? p.y : q.y) + margin,
  };
}

/** Whether two edges share a point. Their boxes must meet, which settles the collinear case. */
export function edgesMeet(p: Point, q: Point, r: Point, s: Point): boolean {
  return sideOf(p, q, r) * sideOf(p, q, s) <= 0 && sideOf(r, s, p) * sideOf(r, s, q) <= 0;
}

/** Clipping takes time for each crossing, and a scrambled polygon has millions. */
export const MAX_CROSSINGS = 10_000;

export function crossesItselfTooOften(shape: Shape): boolean {
  const count = shape.paths.reduce((sum, path) => sum + path.length, 0);
  if (shape.kind !== 'area' || count ** 2 / 2 <= MAX_CROSSINGS) return false;
  // Each crossing is met from both of its edges.
  let left = 2 * MAX_CROSSINGS;
  return someEdge(shape, shape.box, (p, q) =>
    someEdge(shape, boxAround(p, q), (r, s) => {
      const cross = sideOf(p, q, r) * sideOf(p, q, s) < 0 && sideOf(r, s, p) * sideOf(r, s, q) < 0;
      return cross && --left < 0;
    }),
  );
}

export function distanceToEdge(point: Point, p: Point, q: Point): number {
  const [dx, dy] = [q.x - p.x, q.y - p.y];
  const [x, y] = [point.x - p.x, point.y - p.y];
  const along = x * dx + y * dy;
  const squared = dx * dx + dy * dy;
  if (along <= 0) return Math.hypot(x, y);
  if (along >= squared) return Math.hypot(x - dx, y - dy);
  return Math.abs(sideOf(p, q, point)) / Math.sqrt(squared);
}

/** Whether a point is inside an area, by the even-odd rule. On an edge, either answer may come. */
export function encloses(shape: Shape, point: Point): boolean {
  const { x, y } = point;
  if (shape.kind !== 'area' || x < shape.box.left) return false;
  let isInside = false;
  someEdge(shape, { left: x, top: y, right: Infinity, bottom: y }, (p, q) => {
    if (p.y > y !== q.y > y && sideOf(p, q, point) < 0 === q.y > y) isInside = !isInside;
    return false;
  });
  return isInside;
}

export function isNearEdge(shape: Shape, point: Point, reach: number): boolean {
  const box = boxAround(point, point, reach);
  return someEdge(shape, box, (p, q) => distanceToEdge(point, p, q) <= reach);
}

/** Whether a point is inside an area, and more than `depth` from its edges. */
export function isDeepInside(shape: Shape, point: Point, depth: number): boolean {
  return encloses(shape, point) && !isNearEdge(shape, point, depth);
}

/** A part of an edge, as fractions of the way along it. It is empty unless `from < to`. */
type Stretch = readonly [from: number, to: number];

/**
 * The pieces of a line that are more than `reach` from every edge of `other`. Each piece is
 * wholly inside `other`, or wholly outside.
 */
export function piecesClearOf(line: Shape, other: Shape, reach: number): Edge[] {
  return edgesOf(line).flatMap(([p, q]) => {
    if (p.x === q.x && p.y === q.y) return [];
    const near: Stretch[] = [[1, Infinity]];
    someEdge(other, boxAround(p, q, reach), (r, s) => {
      near.push(...stretchesNear([p, q], [r, s], reach).filter(([from, to]) => from < to));
      return false;
    });
    const at = (t: number): Point => ({ x: p.x + t * (q.x - p.x), y: p.y + t * (q.y - p.y) });
    const pieces: Edge[] = [];
    let reached = 0;
    for (const [from, to] of near.sort((a, b) => a[0] - b[0])) {
      if (from > reached) pieces.push([at(reached), at(from)]);
      reached = Math.max(reached, to);
    }
    return pieces;
  });
}

/** Where an edge is within `reach` of another: in the discs at its ends, or the band between. */
function stretchesNear([p, q]: Edge, [r, s]: Edge, reach: number): Stretch[] {
  const length = Math.hypot(q.x - p.x, q.y - p.y);
  const discs = [r, s].map((center): Stretch => {
    const along = dot(p, q, center) / length;
    const half = Math.sqrt(reach ** 2 - (sideOf(p, q, center) / length) ** 2);
    return [(along - half) / length, (along + half) / length];
  });
  const span = Math.hypot(s.x - r.x, s.y - r.y);
  if (span === 0) return discs;
  const beside = whereBetween(sideOf(r, s, p), sideOf(r, s, q), -reach * span, reach * span);
  const along = whereBetween(dot(r, s, p), dot(r, s, q), 0, span * span);
  return [...discs, [Math.max(beside[0], along[0]), Math.min(beside[1], along[1])]];
}

/** Where a value that runs evenly from `start` to `end` is between `low` and `high`. */
function whereBetween(start: number, end: number, low: number, high: number): Stretch {
  if (start === end) return low <= start && start <= high ? [0, 1] : [0, 0];
  const [a, b] = [(low - start) / (end - start), (high - start) / (end - start)];
  return [Math.min(a, b), Math.max(a, b)];
}

function dot(origin: Point, a: Point, b: Point): number {
  return (a.x - origin.x) * (b.x - origin.x) + (a.y - origin.y) * (b.y - origin.y);
}
