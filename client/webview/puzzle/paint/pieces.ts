import { xOf, yOf } from '../../../../core/puzzle/board';
import { EMPTY } from '../../../../core/puzzle/occupancy';
import type { Standing } from '../../../../core/puzzle/reach';
import type { Displacement, TurnedRun } from '../motion';
import { DETAIL_PIXELS } from './board';
import { forEachCell, type Brush, type Region } from './brush';
import type { Scenery } from './scenery';

/** The pieces of a region that stand in their cells. */
export function paintRestingPieces(
  brush: Brush,
  scenery: Scenery,
  { puzzle: { board }, position, occupancy }: Standing,
  region: Region,
  moving: ReadonlySet<number>,
): void {
  const painted = new Set<number>();
  forEachCell(board, region, (cell) => {
    const piece = occupancy[cell];
    if (piece === EMPTY || moving.has(piece) || painted.has(piece)) return;
    painted.add(piece);
    paintPiece(brush, scenery, piece, xOf(board, position[piece]), yOf(board, position[piece]));
  });
}

export function movingPieces({ occupancy }: Standing, displacement?: Displacement): Set<number> {
  if (!displacement) return new Set();
  if ('offsets' in displacement) return new Set(displacement.offsets.keys());
  return new Set(displacement.cells.map((cell) => occupancy[cell]));
}

export function paintMovingPieces(
  brush: Brush,
  scenery: Scenery,
  standing: Standing,
  displacement: Displacement,
): void {
  if (!('offsets' in displacement)) {
    paintRun(brush, scenery, standing, displacement);
    return;
  }
  const { puzzle, position } = standing;
  for (const [piece, { x, y }] of displacement.offsets) {
    const anchor = position[piece];
    paintPiece(brush, scenery, piece, xOf(puzzle.board, anchor) + x, yOf(puzzle.board, anchor) + y);
  }
}

/** The piece that is leaving one end is painted again, coming in at the other. */
function paintRun(brush: Brush, scenery: Scenery, standing: Standing, run: TurnedRun): void {
  const { context, theme } = brush;
  const { board } = standing.puzzle;
  const { cells, axis, offset } = run;
  const { length } = cells;
  const [left, top] = [xOf(board, cells[0]), yOf(board, cells[0])];
  context.save();
  context.beginPath();
  context.rect(left, top, axis === 'x' ? length : 1, axis === 'x' ? 1 : length);
  brush.fill(theme.accent, 0.18);
  context.clip();
  cells.forEach((cell, at) => {
    const piece = standing.occupancy[cell];
    if (piece === EMPTY) return;
    const along = (((at + offset) % length) + length) % length;
    for (const it of along > length - 1 ? [along, along - length] : [along]) {
      paintPiece(
        brush,
        scenery,
        piece,
        left + (axis === 'x' ? it : 0),
        top + (axis === 'x' ? 0 : it),
      );
    }
  });
  context.restore();
}

function paintPiece(brush: Brush, scenery: Scenery, piece: number, x: number, y: number): void {
  if (scenery.isStamped(piece, brush.scale)) {
    brush.stamp(`piece ${scenery.looks[piece].text}`, x, y, (it) => paintLook(it, scenery, piece));
  } else brush.at(x, y, () => paintLook(brush, scenery, piece));
}

function paintLook(brush: Brush, scenery: Scenery, piece: number): void {
  const { theme, scale } = brush;
  const { fill, ink, text, shape } = scenery.looks[piece];
  const { outline, axisMarks, spot } = scenery.shapeOf(piece);
  const isShaded = scale >= DETAIL_PIXELS && !theme.isHighContrast;
  if (isShaded) brush.at(0, 0.045, () => brush.fill('#000', 0.28, outline));
  brush.fill(fill, 1, outline);
  if (scale < DETAIL_PIXELS) return;
  if (isShaded) brush.stroke(theme.isDark ? '#fff' : '#000', 0, outline, 0.22);
  else brush.stroke(theme.foreground, 0.04, outline);
  if (axisMarks) brush.stroke(ink, 0.045, axisMarks, 0.55);
  const margin = shape === 'circle' || scenery.puzzle.pieces[piece].axis === 'x' ? 0.34 : 0.24;
  const room = spot.width - margin * Math.min(spot.width, 2);
  brush.text(text, spot.x, spot.y, brush.labelSize, room, ink);
}
