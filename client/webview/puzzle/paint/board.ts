// The floor with its holes and stops, the walls, the fences, the doors and the exits.
import { HOLE_DEPTH } from '../../../../core/drawing';
import { floorsOf, type Area, type Board } from '../../../../core/puzzle';
import { forEachCell, type Brush } from './brush';
import type { BoardShapes } from './board-shapes';

/** Below this many pixels per cell, lines and shading would only be noise. */
export const DETAIL_PIXELS = 12;

/** How far the board's rim reaches past its cells. */
export const RIM = 0.12;

export function paintFloor(brush: Brush, board: Board, area: Area): void {
  const { context, theme } = brush;
  traceRim(brush, board);
  brush.fill(theme.foreground, theme.isHighContrast ? 0 : 0.05);
  brush.stroke(theme.foreground, 0.04, undefined, theme.isHighContrast ? 1 : 0.45);
  if (brush.scale < DETAIL_PIXELS) return;
  const { left, top, right, bottom } = area;
  context.beginPath();
  for (let x = left; x <= right; x++) {
    context.moveTo(x, top);
    context.lineTo(x, bottom);
  }
  for (let y = top; y <= bottom; y++) {
    context.moveTo(left, y);
    context.lineTo(right, y);
  }
  brush.stroke(theme.foreground, 0, undefined, theme.isHighContrast ? 0.35 : 0.12);
}

export function traceRim({ context }: Brush, { width, height }: Board): void {
  context.beginPath();
  context.roundRect(-RIM, -RIM, width + 2 * RIM, height + 2 * RIM, 2 * RIM);
}

/** Walls are hatched, so that no piece can be mistaken for one. */
export function paintWalls(brush: Brush, board: Board, area: Area): void {
  const { context, theme } = brush;
  const hatching = new Path2D();
  context.beginPath();
  forEachCell(board, area, (cell, x, y) => {
    if (!board.walls[cell]) return;
    context.rect(x, y, 1, 1);
    if (brush.scale < DETAIL_PIXELS) return;
    for (const along of [1 / 6, 1 / 2, 5 / 6]) {
      hatching.moveTo(x + along, y);
      hatching.lineTo(x, y + along);
      hatching.moveTo(x + 1, y + along);
      hatching.lineTo(x + along, y + 1);
    }
  });
  brush.fill(theme.foreground, theme.isHighContrast ? 0.6 : theme.isDark ? 0.34 : 0.5);
  brush.stroke(theme.background, 0.035, hatching, theme.isHighContrast ? 1 : 0.3);
}

/** Holes are dark in every theme and show their far wall, so that they do not look like pieces. */
export function paintHoles(brush: Brush, { holes }: BoardShapes): void {
  const { context, theme } = brush;
  if (!holes) return;
  context.save();
  context.clip(holes);
  brush.fill(theme.isDark ? '#3d4048' : '#6b707b', 1, holes);
  brush.at(0, HOLE_DEPTH, () => brush.fill('#07080a', 1, holes));
  context.restore();
  brush.stroke(theme.foreground, 0.025, holes, theme.isHighContrast ? 1 : 0.45);
}

export function paintFloorPatterns(brush: Brush, board: Board, area: Area): void {
  const { context } = brush;
  for (const { value, look } of floorsOf(board)) {
    if (look === 'pit') continue;
    const [marks, pattern] = [new Path2D(), new Path2D(look.pattern)];
    context.beginPath();
    forEachCell(board, area, (cell, x, y) => {
      if (board.floor[cell] !== value) return;
      context.rect(x, y, 1, 1);
      if (brush.scale >= DETAIL_PIXELS) marks.addPath(pattern, { e: x, f: y });
    });
    brush.fill(look.color, 0.18);
    brush.stroke(look.color, 0.06, marks);
  }
}

export function paintExits(brush: Brush, { exits }: BoardShapes): void {
  const { theme } = brush;
  for (const { gap, arrow, color = theme.success, text, textAt } of exits) {
    brush.fill(theme.background, 1, gap);
    brush.fill(color, 0.22, gap);
    brush.stroke(theme.isHighContrast ? theme.foreground : color, 0.08, arrow);
    brush.text(text, textAt.x, textAt.y, 0.26, 0.44, theme.foreground);
  }
}

export function paintBarriers(brush: Brush, { fences, doors }: BoardShapes): void {
  brush.stroke(brush.theme.foreground, 0.1, fences);
  if (brush.scale < DETAIL_PIXELS) brush.stroke(brush.theme.warning, 0.1, doors);
  else brush.strokeBoldly(brush.theme.warning, 0.08, doors);
}
