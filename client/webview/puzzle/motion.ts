// A game changes at once. Pieces are only drawn away from their cells: held, or on their way there.
import { axisOf, runThrough, STEPS, xOf, yOf, type Grid } from '../../../core/puzzle/board';
import { BOTTOM, RIGHT } from '../../../core/puzzle/board';
import type { Board, Position, Slide } from '../../../core/puzzle/puzzle';
import { prefersReducedMotion } from '../theme';
import type { Point } from '../viewport/camera';

/** A run that is turned by part of a cell or more, and wraps round at its ends. */
export interface TurnedRun {
  readonly axis: 'x' | 'y';
  /** From left to right, or from the top down. */
  readonly cells: readonly number[];
  readonly offset: number;
}

/** How far pieces are drawn from where they stand, in cells. */
export type Displacement = TurnedRun | { readonly offsets: ReadonlyMap<number, Point> };

/** More pieces than this jump to their places. */
const MOST_ANIMATED = 2000;

export class Motion {
  private from: Displacement | undefined;
  private timing: { readonly start: number; readonly duration: number } | undefined;

  /** Whether the next frame will differ from the last. */
  get isSettling(): boolean {
    return this.timing !== undefined;
  }

  /** Keeps pieces displaced, as under the pointer. */
  hold(displacement: Displacement | undefined): void {
    this.from = displacement;
    this.timing = undefined;
  }

  /** Lets displaced pieces slide home. By default, those that are held. */
  settle(displacement = this.from): void {
    this.hold(undefined);
    if (!displacement || prefersReducedMotion()) return;
    const duration = Math.min(70 + 70 * Math.sqrt(lengthOf(displacement)), 320);
    this.from = displacement;
    this.timing = { start: performance.now(), duration };
  }

  at(now: number): Displacement | undefined {
    const { from, timing } = this;
    if (!from || !timing) return from;
    const left = 1 - Math.max(now - timing.start, 0) / timing.duration;
    if (left > 0) return scaled(from, left ** 2);
    this.hold(undefined);
    return undefined;
  }
}

export function runAt(board: Board, cell: number, axis: 'x' | 'y', offset: number): TurnedRun {
  return { axis, cells: runThrough(board, cell, axis === 'x' ? RIGHT : BOTTOM), offset };
}

/** Draws a run as it was before a shift; or with a `sign` of -1, as before the shift was undone. */
export function beforeShift(
  board: Board,
  { cell, direction, cells }: Extract<Slide, { rule: 'shift' }>,
  sign: 1 | -1,
): TurnedRun {
  const axis = axisOf(direction);
  return runAt(board, cell, axis, -sign * cells * STEPS[direction][axis]);
}

/** Draws the pieces of `position` where they stood in `earlier`. Undefined if very many moved. */
export function displacementTo(
  grid: Grid,
  earlier: Position,
  position: Position,
): Displacement | undefined {
  const offsets = new Map<number, Point>();
  for (let piece = 0; piece < position.length; piece++) {
    const [from, to] = [earlier[piece], position[piece]];
    if (from === to) continue;
    offsets.set(piece, { x: xOf(grid, from) - xOf(grid, to), y: yOf(grid, from) - yOf(grid, to) });
    if (offsets.size > MOST_ANIMATED) return undefined;
  }
  return { offsets };
}

function lengthOf(displacement: Displacement): number {
  if ('offset' in displacement) return Math.abs(displacement.offset);
  return Math.max(0, ...Array.from(displacement.offsets.values(), ({ x, y }) => Math.hypot(x, y)));
}

function scaled(displacement: Displacement, factor: number): Displacement {
  if ('offset' in displacement) return { ...displacement, offset: displacement.offset * factor };
  const offsets = new Map<number, Point>();
  for (const [piece, { x, y }] of displacement.offsets) {
    offsets.set(piece, { x: x * factor, y: y * factor });
  }
  return { offsets };
}
