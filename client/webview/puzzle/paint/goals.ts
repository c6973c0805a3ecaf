// A goal is painted on the floor, and marked again above the pieces, which may cover all of it.
import type { GoalMark } from '../../../../core/drawing/board-marks';
import { xOf, yOf } from '../../../../core/puzzle/board';
import { DETAIL_PIXELS } from './board';
import type { Brush, Region } from './brush';
import type { Scenery, Shape } from './scenery';

/** Below so many pixels to a cell, the text on a tag cannot be read. */
const TAG_PIXELS = 31;

export function paintGoalFloors(brush: Brush, scenery: Scenery, region: Region): void {
  const { context, theme } = brush;
  forEachMark(brush, scenery, region, (mark) => {
    context.beginPath();
    if (!('piece' in mark)) {
      if (mark.wants === 'any-piece') context.roundRect(0.08, 0.08, 0.84, 0.84, 0.16);
      else context.arc(0.5, 0.5, 0.14, 0, 2 * Math.PI);
      brush.dashed(() => brush.stroke(theme.muted, 0.04, undefined, 0.7));
      if (mark.wants === 'any-piece') brush.text('✱', 0.5, 0.5, 0.4, 1, theme.muted);
      return;
    }
    const { fill, text, shape } = scenery.looks[mark.piece];
    const { width, height } = scenery.puzzle.pieces[mark.piece];
    context.roundRect(0.02, 0.02, 0.96, 0.96, 0.1);
    brush.fill(fill, 0.3, blockOf(scenery, mark)?.outline);
    if (brush.scale < DETAIL_PIXELS) return;
    if (shape === 'circle') {
      context.beginPath();
      context.arc(0.5, 0.5, 0.34, 0, 2 * Math.PI);
      brush.dashed(() => brush.stroke(theme.isHighContrast ? theme.foreground : fill, 0.055));
    }
    const hasOneCell = mark.wants === 'part' || width * height === 1;
    if (hasOneCell && brush.scale < TAG_PIXELS)
      brush.text(text, 0.5, 0.5, brush.labelSize, 0.7, theme.muted);
  });
}

export function paintGoalTags(brush: Brush, scenery: Scenery, region: Region): void {
  const { context, theme, scale } = brush;
  if (scale < DETAIL_PIXELS) return;
  forEachMark(brush, scenery, region, (mark) => {
    if (mark.wants === 'empty') return;
    const look = 'piece' in mark ? scenery.looks[mark.piece] : undefined;
    const fill = look?.fill ?? theme.muted;
    const outline = blockOf(scenery, mark)?.outline;
    if (outline) {
      brush.dashed(() =>
        brush.stroke(theme.isHighContrast ? theme.foreground : fill, 0.055, outline),
      );
    }
    if (scale < TAG_PIXELS) return;
    // On a block's first cell, as its bounding box may begin outside it.
    const left = mark.wants === 'piece' ? scenery.puzzle.pieces[mark.piece].offsets[0] : 0;
    const text = look?.text ?? '✱';
    const width = Math.min(Math.max(0.08 + 0.14 * text.length, 0.32), 0.96);
    context.beginPath();
    context.roundRect(left + 0.02, 0.02, width, 0.28, 0.08);
    brush.fill(fill);
    brush.stroke(theme.isHighContrast ? theme.foreground : theme.background, 0);
    const ink = look?.ink ?? theme.background;
    brush.text(text, left + 0.02 + width / 2, 0.16, 0.23, width - 0.04, ink);
  });
}

/** Undefined for a mark of one cell. */
function blockOf(scenery: Scenery, mark: GoalMark): Shape | undefined {
  const isBlock = mark.wants === 'piece' && scenery.looks[mark.piece].shape === 'block';
  return isBlock ? scenery.shapeOf(mark.piece) : undefined;
}

function forEachMark(
  brush: Brush,
  { puzzle, goalMarks }: Scenery,
  { left, top, right, bottom }: Region,
  paint: (mark: GoalMark) => void,
): void {
  for (const mark of goalMarks) {
    const [x, y] = [xOf(puzzle.board, mark.cell), yOf(puzzle.board, mark.cell)];
    if (x >= right || y >= bottom) continue;
    const { width = 1, height = 1 } = mark.wants === 'piece' ? puzzle.pieces[mark.piece] : {};
    if (x + width > left && y + height > top) brush.at(x, y, () => paint(mark));
  }
}
