// What is drawn over the board for a moment: the cursor, an obstacle, a hint and a win.
import { sideLine } from '../../../../core/drawing/board-marks';
import { axisOf, runThrough, STEPS, xOf, yOf } from '../../../../core/puzzle/board';
import { EMPTY } from '../../../../core/puzzle/occupancy';
import type { Board, Direction, Slide } from '../../../../core/puzzle/puzzle';
import { reachOf, type Obstacle, type Standing } from '../../../../core/puzzle/reach';
import type { Point } from '../../viewport/camera';
import type { Displacement } from '../motion';
import { traceRim } from './board';
import type { Brush } from './brush';
import type { Scenery } from './scenery';

/** Dashed while it chooses, and solid around what it holds. */
export function paintCursor(
  brush: Brush,
  scenery: Scenery,
  standing: Standing,
  cursor: { readonly cell: number; readonly isHolding: boolean },
  displacement: Displacement | undefined,
): void {
  const { board } = standing.puzzle;
  const piece = standing.occupancy[cursor.cell];
  const anchor = piece === EMPTY ? cursor.cell : standing.position[piece];
  const offsets = displacement && 'offsets' in displacement ? displacement.offsets : undefined;
  const { x, y } = offsets?.get(piece) ?? { x: 0, y: 0 };
  const outline =
    piece === EMPTY ? new Path2D('M.06 .06H.94V.94H.06Z') : scenery.shapeOf(piece).outline;
  brush.at(xOf(board, anchor) + x, yOf(board, anchor) + y, () => {
    if (cursor.isHolding) {
      brush.strokeBoldly(brush.theme.accent, 0.11, outline);
      return;
    }
    brush.stroke(brush.theme.background, 0.12, outline);
    brush.dashed(() => brush.stroke(brush.theme.foreground, 0.07, outline));
  });
}

/** A bar where the slide stops, and an outline around a piece that is in the way. */
export function paintObstacle(
  brush: Brush,
  scenery: Scenery,
  { puzzle: { board }, position }: Standing,
  obstacle: Obstacle,
): void {
  const { error } = brush.theme;
  const piece = obstacle.by === 'piece' ? obstacle.piece : undefined;
  if (piece !== undefined) {
    brush.at(xOf(board, position[piece]), yOf(board, position[piece]), () => {
      brush.strokeBoldly(error, 0.06, scenery.shapeOf(piece).outline);
    });
  }
  brush.strokeBoldly(error, 0.14, new Path2D(sideLine(board, obstacle)));
}

/** An arrow along the slide. */
export function paintHint(brush: Brush, scenery: Scenery, standing: Standing, slide: Slide): void {
  const { board } = standing.puzzle;
  const { direction } = slide;
  if (slide.rule === 'tilt') {
    const length = (axisOf(direction) === 'x' ? board.width : board.height) / 2;
    const { x, y } = STEPS[direction];
    const from = { x: (board.width - x * length) / 2, y: (board.height - y * length) / 2 };
    paintArrow(brush, from, direction, length);
    return;
  }
  if (slide.rule === 'shift') {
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
  const { outline, spot } = scenery.shapeOf(slide.piece);
  const anchor = standing.position[slide.piece];
  const cells =
    slide.rule === 'step' ? slide.cells : reachOf(standing, slide.piece, direction).steps;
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
  brush.stroke(brush.theme.success, Math.max(0.1, 3 / brush.scale));
}

export const CONFETTI_MS = 1100;
const CONFETTI = 70;
/** Spreads any number of directions evenly. */
const GOLDEN_ANGLE = 2.39996;

/** Thrown from the middle of the board. `age` is in milliseconds. */
export function paintConfetti(brush: Brush, { width, height }: Board, age: number): void {
  const { context, scale } = brush;
  const time = age / CONFETTI_MS;
  for (let at = 0; at < CONFETTI; at++) {
    const angle = at * GOLDEN_ANGLE;
    const distance = (60 + ((at * 37) % 150)) * (1 - (1 - time) ** 3);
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
