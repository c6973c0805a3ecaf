// A goal is painted on the floor, and marked again above the pieces, which may cover all of it.
import type { GoalMark } from '../../../../core/drawing';
import { xOf, yOf, type Area } from '../../../../core/puzzle';
import { DETAIL_PIXELS } from './board';
import type { Brush } from './brush';
import type { BoardShapes, Shape } from './board-shapes';

/** Below this many pixels per cell, the text on a tag is unreadable. */
const TAG_PIXELS = 31;

export function paintGoalFloors(brush: Brush, shapes: BoardShapes, area: Area): void {
  paintMarks(brush, shapes, area, 'floor');
}

export function paintGoalTags(brush: Brush, shapes: BoardShapes, area: Area): void {
  if (brush.scale >= DETAIL_PIXELS) paintMarks(brush, shapes, area, 'tag');
}

function paintFloor(brush: Brush, shapes: BoardShapes, mark: GoalMark): void {
  const { context, theme, scale } = brush;
  context.beginPath();
  if (!('piece' in mark)) {
    if (mark.wants === 'any-piece') context.roundRect(0.08, 0.08, 0.84, 0.84, 0.16);
    else context.arc(0.5, 0.5, 0.14, 0, 2 * Math.PI);
    brush.dashed(() => brush.stroke(theme.muted, 0.04, undefined, 0.7));
    if (mark.wants === 'any-piece') brush.text('✱', 0.5, 0.5, 0.4, 1, theme.muted);
    return;
  }
  const { fill, text, shape } = shapes.looks[mark.piece];
  const { offsets } = shapes.puzzle.pieces[mark.piece];
  context.roundRect(0.02, 0.02, 0.96, 0.96, 0.1);
  brush.fill(fill, 0.3, blockOf(shapes, mark)?.outline);
  if (scale < DETAIL_PIXELS) return;
  if (shape === 'circle') {
    context.beginPath();
    context.arc(0.5, 0.5, 0.34, 0, 2 * Math.PI);
    brush.dashed(() => brush.stroke(theme.isHighContrast ? theme.foreground : fill, 0.055));
  }
  const isUntagged = scale < TAG_PIXELS && (mark.wants === 'part' || offsets.length === 1);
  if (isUntagged) brush.text(text, 0.5, 0.5, brush.labelSize, 0.7, theme.muted);
}

function paintTag(brush: Brush, shapes: BoardShapes, mark: GoalMark): void {
  const { context, theme, scale } = brush;
  if (mark.wants === 'empty') return;
  const anyPiece = { fill: theme.muted, ink: theme.background, text: '✱' };
  const { fill, ink, text } = 'piece' in mark ? shapes.looks[mark.piece] : anyPiece;
  const outline = blockOf(shapes, mark)?.outline;
  const line = theme.isHighContrast ? theme.foreground : fill;
  if ('piece' in mark && shapes.isOnlyKindOfCrate(mark.piece)) {
    // With one kind of crate, a target needs no tag, but its frame must show around a crate on it.
    context.beginPath();
    context.roundRect(0.02, 0.02, 0.96, 0.96, 0.14);
    brush.dashed(() => brush.stroke(theme.foreground, 0.04, undefined, 0.75));
    return;
  }
  if (outline) brush.dashed(() => brush.stroke(line, 0.055, outline));
  if (scale < TAG_PIXELS) return;
  // The tag goes on a block's first cell, because the corner of its bounding box may be outside it.
  const left = mark.wants === 'piece' ? shapes.puzzle.pieces[mark.piece].offsets[0] : 0;
  const width = Math.min(Math.max(0.08 + 0.14 * text.length, 0.32), 0.96);
  context.beginPath();
  context.roundRect(left + 0.02, 0.02, width, 0.28, 0.08);
  brush.fill(fill);
  brush.stroke(theme.isHighContrast ? theme.foreground : theme.background, 0);
  brush.text(text, left + 0.02 + width / 2, 0.16, 0.23, width - 0.04, ink);
}

/** Returns the shape of a block's goal, or undefined for any other mark. */
function blockOf(shapes: BoardShapes, mark: GoalMark): Shape | undefined {
  const isBlock = mark.wants === 'piece' && shapes.looks[mark.piece].shape === 'block';
  return isBlock ? shapes.shapeOf(mark.piece) : undefined;
}

function paintMarks(
  brush: Brush,
  shapes: BoardShapes,
  { left, top, right, bottom }: Area,
  layer: 'floor' | 'tag',
): void {
  const { board, pieces } = shapes.puzzle;
  const paint = layer === 'floor' ? paintFloor : paintTag;
  for (const mark of shapes.goalMarks) {
    const [x, y] = [xOf(board, mark.cell), yOf(board, mark.cell)];
    const { width = 1, height = 1 } = mark.wants === 'piece' ? pieces[mark.piece] : {};
    if (x >= right || y >= bottom || x + width <= left || y + height <= top) continue;
    if ('piece' in mark && shapes.isStamped(mark.piece, brush.scale)) {
      brush.stamp(`${layer} ${mark.piece}`, x, y, (it) => paint(it, shapes, mark));
    } else brush.at(x, y, () => paint(brush, shapes, mark));
  }
}
