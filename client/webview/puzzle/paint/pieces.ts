import { EMPTY, type Area, type BoardState } from '../../../../core/puzzle';
import { pointOf, type Pose, type Run, type Sprite } from '../animation/pose';
import { DETAIL_PIXELS } from './board';
import { forEachCell, type Brush } from './brush';
import type { BoardShapes } from './board-shapes';

/** Paints the pieces in an area that are not moving. */
export function paintRestingPieces(
  brush: Brush,
  shapes: BoardShapes,
  { puzzle: { board }, position, occupancy }: BoardState,
  area: Area,
  moving: Pose['sprites'] | undefined,
): void {
  const painted = new Set<number>();
  forEachCell(board, area, (cell) => {
    const piece = occupancy[cell];
    if (piece === EMPTY || moving?.has(piece) || painted.has(piece)) return;
    painted.add(piece);
    paintPiece(brush, shapes, piece, pointOf(board, position[piece]));
  });
}

export function paintMovingPieces(brush: Brush, shapes: BoardShapes, { sprites, run }: Pose): void {
  const turning = [...sprites].filter(([piece]) => run?.pieces.has(piece));
  if (run) paintRun(brush, shapes, run, turning);
  for (const [piece, sprite] of sprites) {
    if (!run?.pieces.has(piece)) paintPiece(brush, shapes, piece, sprite);
  }
}

/** Paints a rotating run. The piece that is leaving one end is painted again at the other. */
function paintRun(
  brush: Brush,
  shapes: BoardShapes,
  { cells, axis }: Run,
  sprites: readonly [number, Sprite][],
): void {
  const { context, theme } = brush;
  const { length } = cells;
  const first = pointOf(shapes.puzzle.board, cells[0]);
  context.save();
  context.beginPath();
  context.rect(first.x, first.y, axis === 'x' ? length : 1, axis === 'x' ? 1 : length);
  brush.fill(theme.accent, 0.18);
  context.clip();
  for (const [piece, sprite] of sprites) {
    const along = (((sprite[axis] - first[axis]) % length) + length) % length;
    for (const it of along > length - 1 ? [along, along - length] : [along]) {
      paintPiece(brush, shapes, piece, { ...sprite, [axis]: first[axis] + it });
    }
  }
  context.restore();
}

function paintPiece(brush: Brush, shapes: BoardShapes, piece: number, sprite: Sprite): void {
  const { x, y, size = 1, opacity = 1 } = sprite;
  const paint = (): void => brush.at(x, y, () => paintLook(brush, shapes, piece));
  if (size !== 1 || opacity !== 1) {
    const { width, height } = shapes.puzzle.pieces[piece];
    brush.faded(opacity, size, { x: x + width / 2, y: y + height / 2 }, paint);
  } else if (shapes.isStamped(piece, brush.scale)) {
    brush.stamp(`piece ${shapes.looks[piece].text}`, x, y, (it) => paintLook(it, shapes, piece));
  } else paint();
}

function paintLook(brush: Brush, shapes: BoardShapes, piece: number): void {
  const { theme, scale } = brush;
  const { fill, ink, text, shape, role } = shapes.looks[piece];
  const { outline, markings, spot } = shapes.shapeOf(piece);
  const isShaded = scale >= DETAIL_PIXELS && !theme.isHighContrast;
  if (isShaded) brush.at(0, 0.045, () => brush.fill('#000', 0.28, outline));
  brush.fill(fill, 1, outline);
  if (scale < DETAIL_PIXELS) return;
  if (isShaded) brush.stroke(theme.isDark ? '#fff' : '#000', 0, outline, 0.22);
  else brush.stroke(theme.foreground, 0.04, outline);
  if (markings) brush.stroke(ink, 0.045, markings, role === 'pusher' ? 1 : 0.55);
  const margin = shape === 'circle' || shapes.puzzle.pieces[piece].axis === 'x' ? 0.34 : 0.24;
  const room = spot.width - margin * Math.min(spot.width, 2);
  brush.text(text, spot.x, spot.y, brush.labelSize, room, ink);
}
