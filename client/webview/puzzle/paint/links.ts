// The adjacency table, laid over the board.
import { DIRECTIONS, linkOf, STEPS, WALL, type Area, type Board } from '../../../../core/puzzle';
import { forEachCell, type Brush } from './brush';

/** Below this many pixels per cell, the numbers are unreadable. */
export const LINK_PIXELS = 34;

export function paintLinks(brush: Brush, board: Board, area: Area): void {
  const { context, theme } = brush;
  if (brush.scale < LINK_PIXELS) return;
  const { left, top, right, bottom } = area;
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  brush.fill(theme.background, 0.72);
  // Numbers that are too long to fit beside the index are rotated to run along the side.
  const isTurned = board.walls.length > (brush.scale < 50 ? 10 : 100);
  const linkSize = Math.max(0.16, 7.2 / brush.scale);

  forEachCell(board, area, (cell, x, y) => {
    context.beginPath();
    context.rect(x, y, 1, 1);
    brush.stroke(theme.foreground, 0, undefined, 0.25);
    brush.text(String(cell), x + 0.5, y + 0.5, 0.24, isTurned ? 0.52 : 0.4, theme.foreground);
    for (const side of DIRECTIONS) {
      const link = linkOf(board, cell, side);
      const step = STEPS[side];
      const turn = isTurned && link !== WALL ? (step.x * Math.PI) / 2 : 0;
      brush.at(x + 0.5 + 0.34 * step.x, y + 0.5 + 0.34 * step.y, () => {
        context.rotate(turn);
        if (link === WALL) brush.text('×', 0, 0, 0.26, 0.3, theme.error);
        else brush.text(String(link), 0, 0, linkSize, 0.62, theme.info);
        context.rotate(-turn);
      });
    }
  });
}
