// Temporary marks over the board: the cursor, an obstacle, a hint and a win.
import { sideLine } from '../../../../core/drawing';
import {
  axisOf,
  EMPTY,
  motionOf,
  runThrough,
  STEPS,
  xOf,
  yOf,
  type Board,
  type BoardState,
  type Direction,
  type Obstacle,
  type Slide,
} from '../../../../core/puzzle';
import type { Point } from '../../viewport/camera';
import { pointOf, type Pose } from '../animation/pose';
import { traceRim } from './board';
import type { Brush } from './brush';
import type { BoardShapes } from './board-shapes';

/** The cursor is dashed while it selects, and solid while it holds a piece. */
export function paintCursor(
  brush: Brush,
  shapes: BoardShapes,
  state: BoardState,
  cursor: { readonly cell: number; readonly isHolding: boolean },
  pose: Pose | undefined,
): void {
  const { board } = state.puzzle;
  const piece = state.occupancy[cursor.cell];
  const anchor = piece === EMPTY ? cursor.cell : state.position[piece];
  const { x, y } = (pose?.run ? undefined : pose?.sprites.get(piece)) ?? pointOf(board, anchor);
  const outline =
    piece === EMPTY ? new Path2D('M.06 .06H.94V.94H.06Z') : shapes.shapeOf(piece).outline;
  brush.at(x, y, () => {
    if (cursor.isHolding) {
      brush.strokeBoldly(brush.theme.accent, 0.11, outline);
      return;
    }
    brush.stroke(brush.theme.background, 0.12, outline);
    brush.dashed(() => brush.stroke(brush.theme.foreground, 0.07, outline));
  });
}

/** Reasons for a blocked slide that have no location to mark. */
const PLACELESS: readonly Obstacle['by'][] = ['gone', 'fall', 'leave', 'clear', 'passive'];

/** A bar where the slide stops, and an outline around a piece that is in the way. */
export function paintObstacle(
  brush: Brush,
  shapes: BoardShapes,
  { puzzle: { board }, position }: BoardState,
  obstacle: Obstacle,
): void {
  const { error } = brush.theme;
  if (PLACELESS.includes(obstacle.by)) return;
  const piece = obstacle.by === 'piece' ? obstacle.piece : undefined;
  if (piece !== undefined) {
    brush.at(xOf(board, position[piece]), yOf(board, position[piece]), () => {
      brush.strokeBoldly(error, 0.06, shapes.shapeOf(piece).outline);
    });
  }
  brush.strokeBoldly(error, 0.14, new Path2D(sideLine(board, obstacle)));
}

/** An arrow along the slide. */
export function paintHint(
  brush: Brush,
  shapes: BoardShapes,
  state: BoardState,
  slide: Slide,
): void {
  const { board } = state.puzzle;
  const { direction } = slide;
  if (!('piece' in slide || 'cell' in slide)) {
    const length = (axisOf(direction) === 'x' ? board.width : board.height) / 2;
    const { x, y } = STEPS[direction];
    const from = { x: (board.width - x * length) / 2, y: (board.height - y * length) / 2 };
    paintArrow(brush, from, direction, length);
    return;
  }
  if ('cell' in slide) {
    const run = runThrough(board, slide.cell, direction);
    const [first, last] = [
      Math.min(run[0], run[run.length - 1]),
      Math.max(run[0], run[run.length - 1]),
    ];
    const [x, y] = [xOf(board, first), yOf(board, first)];
    brush.context.beginPath();
    brush.context.roundRect(x, y, xOf(board, last) - x + 1, yOf(board, last) - y + 1, 0.3);
    brush.strokeBoldly(brush.theme.foreground, 0.05);
    const from = { x: xOf(board, run[0]) + 0.5, y: yOf(board, run[0]) + 0.5 };
    paintArrow(brush, from, direction, slide.cells);
    return;
  }
  const { outline, spot } = shapes.shapeOf(slide.piece);
  const anchor = state.position[slide.piece];
  const cells = motionOf(state, slide).steps;
  brush.at(xOf(board, anchor), yOf(board, anchor), () => {
    brush.strokeBoldly(brush.theme.foreground, 0.05, outline);
    paintArrow(brush, spot, direction, cells);
  });
}

function paintArrow(brush: Brush, from: Point, direction: Direction, length: number): void {
  const { x, y } = STEPS[direction];
  const point = (along: number, across = 0): string =>
    `${from.x + along * x + across * y} ${from.y + along * y + across * x}`;
  const barb = Math.max(0.22, 6 / brush.scale);
  const head = `M${point(length - barb, -barb)}L${point(length)}L${point(length - barb, barb)}`;
  brush.strokeBoldly(
    brush.theme.accent,
    0.11,
    new Path2D(`M${point(0.3)}L${point(length)}${head}`),
  );
}

export function paintWonRim(brush: Brush, board: Board): void {
  traceRim(brush, board);
  brush.stroke(brush.theme.success, Math.max(0.06, 3 / brush.scale));
}

export const CONFETTI_MS = 1100;
const CONFETTI = 70;
/** Spreads any number of directions evenly around a circle. */
const GOLDEN_ANGLE = 2.39996;

/** Paints confetti that flies out from the middle of the board. `age` is in milliseconds. */
export function paintConfetti(brush: Brush, { width, height }: Board, age: number): void {
  const { context, scale } = brush;
  const time = age / CONFETTI_MS;
  const reach = Math.max(Math.min(width, height) * scale, 300);
  for (let at = 0; at < CONFETTI; at++) {
    const angle = at * GOLDEN_ANGLE;
    const distance = (0.2 + ((at * 37) % 50) / 100) * reach * (1 - (1 - time) ** 3);
    context.save();
    context.translate(width / 2, height / 2);
    context.scale(1 / scale, 1 / scale);
    context.translate(Math.cos(angle) * distance, Math.sin(angle) * distance + 90 * time ** 2);
    context.rotate(angle + 9 * time);
    context.beginPath();
    context.rect(-4, -2, 8, 4);
    brush.fill(`hsl(${at * 47} 85% 58%)`, Math.min(1, 3 * (1 - time)));
    context.restore();
  }
}
