// A gesture in Design mode, by pointer or by keys, in whole cells.
import { areaAt, type SideRange } from '../../../../core/edits/puzzle';
import {
  axisOf,
  cellAt,
  DIRECTIONS,
  type Area,
  type Direction,
  type Grid,
} from '../../../../core/puzzle';
import type { Point } from '../../viewport/camera';

/** A press within this distance of a cell's side, in cells, is on that side. */
const SIDE_REACH = 0.18;

export interface Stroke {
  /** Either end may be off the board. */
  readonly from: Point;
  readonly to: Point;
  /** The side of the first cell that was nearest to the press, and whether the press was on it. */
  readonly side: Direction;
  readonly isAtSide: boolean;
}

export function cellUnder({ x, y }: Point): Point {
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Returns the stroke for a press that has not moved yet. */
export function strokeAt(point: Point): Stroke {
  const from = cellUnder(point);
  const [x, y] = [point.x - from.x, point.y - from.y];
  const distances = [y, 1 - x, 1 - y, x];
  const least = Math.min(...distances);
  return {
    from,
    to: from,
    side: DIRECTIONS[distances.indexOf(least)],
    isAtSide: least < SIDE_REACH,
  };
}

/** Clamps a point to just inside the board. */
export function onBoard({ width, height }: Grid, { x, y }: Point): Point {
  const within = (value: number, end: number): number => Math.min(Math.max(value, 0), end - 1e-6);
  return { x: within(x, width), y: within(y, height) };
}

export function firstCellOf(grid: Grid, { from }: Stroke): number | undefined {
  return cellAt(grid, from.x, from.y);
}

/** Returns the cells between a stroke's ends, clamped to the board. */
export function areaOf(grid: Grid, stroke: Pick<Stroke, 'from' | 'to'>): Area {
  const [from, to] = [stroke.from, stroke.to].map((it) => cellUnder(onBoard(grid, it)));
  const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)];
  return areaAt(left, top, Math.abs(to.x - from.x) + 1, Math.abs(to.y - from.y) + 1);
}

/** Returns the sides that a stroke covers, along the grid line where it began. */
export function sideRangeOf(grid: Grid, { from, to, side }: Stroke): SideRange {
  const across = axisOf(side);
  return { area: areaOf(grid, { from, to: { ...to, [across]: from[across] } }), side };
}
