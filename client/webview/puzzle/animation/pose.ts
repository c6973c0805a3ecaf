// A game's state changes at once. A pose only draws pieces elsewhere, while they are dragged or
// animated.
import {
  BOTTOM,
  RIGHT,
  runThrough,
  xOf,
  yOf,
  type BoardState,
  type Grid,
} from '../../../../core/puzzle';
import type { Point } from '../../viewport/camera';

/** Where the top left of a piece is drawn, in cells, and its scale and opacity. */
export interface Sprite extends Point {
  readonly size?: number;
  readonly opacity?: number;
}

/** A row or column that is rotating. What is drawn past one end wraps around to the other. */
export interface Run {
  readonly axis: 'x' | 'y';
  /** From left to right, or from the top down. */
  readonly cells: readonly number[];
  readonly pieces: ReadonlySet<number>;
}

/** The pieces that are drawn away from their cells. Some may already be gone. */
export interface Pose {
  readonly sprites: ReadonlyMap<number, Sprite>;
  readonly run?: Run;
}

export function pointOf(grid: Grid, cell: number): Point {
  return { x: xOf(grid, cell), y: yOf(grid, cell) };
}

export function ahead({ x, y }: Point, step: Point, cells = 1): Point {
  return { x: x + cells * step.x, y: y + cells * step.y };
}

export function runAt({ puzzle, occupancy }: BoardState, cell: number, axis: 'x' | 'y'): Run {
  const cells = runThrough(puzzle.board, cell, axis === 'x' ? RIGHT : BOTTOM);
  return { axis, cells, pieces: new Set(cells.map((it) => occupancy[it])) };
}
