// Whether two shapes overlap, what they share, and how far apart they are.
import { depth, grow, type Exact, type Point } from '../geometry';
import { differenceOf, intersectionOf, isWiderThan, shapeArea, unionOf } from './clipping';
import {
  boxAround,
  distanceToEdge,
  edgesMeet,
  encloses,
  isDeepInside,
  isNearEdge,
  piecesClearOf,
  someEdge,
  type Edge,
} from './edges';
import { isSamePoint, rounded, shapeOf, sideOf, type Shape } from './shape';

/** Rounding corners to six places leaves slivers between flush edges. This much is touching. */
export const SLIVER: Exact = 10;

/** How many corners of the shared region are tried for room before it is clipped out. */
const MAX_CORNERS_TRIED = 4;
/** How many points of an area are tried for being uncovered before its cover is clipped out. */
const SPOTS_TRIED = 34;
/** How many of the shapes that may cover another are united at first. */
const FIRST_SAMPLE = 8;

/**
 * Two areas overlap if they share a region more than `overlapAbove` wide. A point or line overlaps
 * an area if part of it is more than that far inside. Two points overlap at the same place, and a
 * line overlaps no line or point. With `TOUCHING`, meeting an area's edge is enough.
 */
export function shapesOverlap(a: Shape, b: Shape, overlapAbove: Exact = 0): boolean {
  if (a.kind !== 'area' && b.kind !== 'area') {
    return a.kind === 'point' && b.kind === 'point' && isSamePoint(a.paths[0][0], b.paths[0][0]);
  }
  if (overlapAbove < 0) return depth(a.box, b.box) >= -SLIVER && shapeDistance(a, b) < SLIVER;
  if (depth(a.box, b.box) <= overlapAbove) return false;
  if (a.kind === b.kind) return areasOverlap(a, b, overlapAbove + SLIVER);
  const [area, thin] = a.kind === 'area' ? [a, b] : [b, a];
  const reach = overlapAbove + SLIVER / 2;
  if (thin.kind === 'point') return isDeepInside(area, thin.paths[0][0], reach);
  return piecesClearOf(thin, area, reach).some((piece) => isPieceInside(area, piece));
}

/**
 * Clipping is much slower than finding where edges cross. So it is left for the pairs
 * that meet, but have no obvious room for a circle `width` across in a corner of what they share.
 */
function areasOverlap(a: Shape, b: Shape, width: Exact): boolean {
  let tried = 0;
  let hasRoom = false as boolean;
  const tryCorner = (p: Point, q: Point, r: Point, s: Point): boolean =>
    (hasRoom = hasRoomInCorner(a, b, [p, q], [r, s], width)) || ++tried === MAX_CORNERS_TRIED;
  const holdsRingOf = (outer: Shape, { paths }: Shape): boolean =>
    paths.some(([p, q, r]) => encloses(outer, q) && tryCorner(p, q, q, r));

  const gaveUp =
    someEdge(a, b.box, (p, q) =>
      someEdge(b, boxAround(p, q), (r, s) => edgesMeet(p, q, r, s) && tryCorner(p, q, r, s)),
    ) ||
    holdsRingOf(a, b) ||
    holdsRingOf(b, a);
  if (hasRoom || (!gaveUp && tried === 0)) return hasRoom;
  const shared = intersectionOf(a, b);
  return shared !== undefined && isWiderThan(shared, width);
}

/** Tries a circle in each of the four angles between two edges that meet. */
function hasRoomInCorner(a: Shape, b: Shape, [p, q]: Edge, [r, s]: Edge, width: Exact): boolean {
  const [before, after] = [sideOf(r, s, p), sideOf(r, s, q)];
  if (before === after) return false;
  const [ux, uy, vx, vy] = [q.x - p.x, q.y - p.y, s.x - r.x, s.y - r.y];
  const along = before / (before - after);
  // These steps along each edge lead `width` away from the other.
  const scale = width / (before - after);
  const alongU = scale * Math.sqrt(vx * vx + vy * vy);
  const alongV = scale * Math.sqrt(ux * ux + uy * uy);
  for (let angle = 0; angle < 4; angle++) {
    const u = along + (angle & 1 ? alongU : -alongU);
    const v = angle & 2 ? alongV : -alongV;
    const center = { x: p.x + u * ux + v * vx, y: p.y + u * uy + v * vy };
    if (!encloses(a, center) || !encloses(b, center)) continue;
    if (!isNearEdge(a, center, width / 2) && !isNearEdge(b, center, width / 2)) return true;
  }
  return false;
}

function isPieceInside(area: Shape, [p, q]: Edge): boolean {
  return encloses(area, { x: (p.x + q.x) / 2, y: (p.y + q.y) / 2 });
}

/** What two shapes share: an area, the parts of a line, or a point. Undefined if they only touch. */
export function sharedRegion(a: Shape, b: Shape): Shape | undefined {
  if (a.kind === 'area' && b.kind === 'area') return intersectionOf(a, b);
  const [other, thin] = a.kind === 'area' ? [a, b] : [b, a];
  if (!shapesOverlap(a, b)) return undefined;
  if (thin.kind === 'point') return thin;
  const inside = piecesClearOf(thin, other, 0.25).filter((piece) => isPieceInside(other, piece));
  return shapeOf(
    'line',
    inside.map((piece) => piece.map(({ x, y }) => rounded(x, y))),
  );
}

/** Intersection over union, from 0 to 1. Two points at one place have 1. */
export function shapeIou(a: Shape, b: Shape): number {
  if (a.kind !== 'area' || b.kind !== 'area') {
    return Number(a.kind === b.kind && shapesOverlap(a, b));
  }
  const region = intersectionOf(a, b);
  const shared = region ? shapeArea(region) : 0;
  return shared === 0 ? 0 : Math.min(1, shared / (shapeArea(a) + shapeArea(b) - shared));
}

function meet(a: Shape, b: Shape): boolean {
  return (
    someEdge(a, b.box, (p, q) => someEdge(b, boxAround(p, q), (r, s) => edgesMeet(p, q, r, s))) ||
    a.paths.some(([point]) => encloses(b, point)) ||
    b.paths.some(([point]) => encloses(a, point))
  );
}

/** The shortest straight distance, rounded to six places. It is 0 for shapes that meet. */
export function shapeDistance(a: Shape, b: Shape): Exact {
  if (meet(a, b)) return 0;
  let least = distanceToEdge(a.paths[0][0], b.paths[0][0], b.paths[0][0]);
  for (const [corners, edges] of [
    [a, b],
    [b, a],
  ]) {
    for (const point of corners.paths.flat()) {
      someEdge(edges, boxAround(point, point, least), (p, q) => {
        least = Math.min(least, distanceToEdge(point, p, q));
        return false;
      });
    }
  }
  return Math.round(least);
}

/** Whether a point is in a shape, on its edge, or within `reach` of it. */
export function shapeContains(shape: Shape, point: Point, reach: Exact = 0): boolean {
  return encloses(shape, point) || isNearEdge(shape, point, reach);
}

/** Whether a shape overlaps the others, taken together, and has no part outside them. */
export function isCovered(shape: Shape, others: readonly Shape[]): boolean {
  if (shape.kind === 'area' && hasBareSpot(shape, others)) return false;
  const near = grow(shape.box, SLIVER);
  const untried = scattered(
    others.filter(({ kind, box }) => kind === 'area' && depth(box, near) > 0),
  );
  let cover: Shape | undefined;
  let bare: Shape | undefined = shape;
  // The edges in a pile cross too often to unite them all. A sample covers most of the shape, and
  // few of the rest reach what it leaves.
  for (let size = FIRST_SAMPLE; bare && untried.length > 0; size *= 2) {
    const sample: Shape[] = [];
    for (let next; sample.length < size && (next = untried.pop());) {
      if (bare === shape || meet(next, bare)) sample.push(next);
    }
    if (sample.length === 0) break;
    cover = unionOf(cover ? [cover, ...sample] : sample);
    if (cover && shapesOverlap(shape, cover)) bare = partOutside(shape, cover);
  }
  return !bare;
}

/** A fixed shuffle, since an index gives neighbours in a row. */
function scattered(shapes: readonly Shape[]): Shape[] {
  const all = [...shapes];
  for (let at = 1; at < all.length; at++) {
    const to = Math.floor(((at * Math.SQRT2) % 1) * (at + 1));
    [all[at], all[to]] = [all[to], all[at]];
  }
  return all;
}

/** Undefined if only slivers are outside. A line or a point is returned whole. */
function partOutside(shape: Shape, cover: Shape): Shape | undefined {
  if (shape.kind !== 'area') {
    const pieces = piecesClearOf(shape, cover, SLIVER / 2);
    return pieces.every((piece) => isPieceInside(cover, piece)) ? undefined : shape;
  }
  const outside = differenceOf(shape, cover);
  return outside && isWiderThan(outside, SLIVER) ? outside : undefined;
}

/** Most areas are far from covered, and a few evenly spread points show that without clipping. */
function hasBareSpot(shape: Shape, others: readonly Shape[]): boolean {
  const { left, top, right, bottom } = shape.box;
  for (let spot = 0.5; spot < SPOTS_TRIED; spot++) {
    const point = {
      x: left + (spot / SPOTS_TRIED) * (right - left),
      y: top + ((spot * Math.SQRT2) % 1) * (bottom - top),
    };
    const around = boxAround(point, point, SLIVER);
    const covers = (other: Shape): boolean =>
      depth(other.box, around) >= 0 && shapeContains(other, point, SLIVER);
    if (isDeepInside(shape, point, SLIVER) && !others.some(covers)) return true;
  }
  return false;
}
