import { colorOfRect } from '../../../../core/drawing';
import type { Box } from '../../../../core/geometry';
import type { Rearrangement } from '../../../../core/layout/arranging';
import type { Frame } from '../../viewport/content';
import type { PaintedRect, Picture } from './layer';
import { outset, pixelsOf, strokeInside } from './pixels';
import { fillShape, strokeShape } from './shapes';

/** Past either of these, rectangles are too many to paint one by one in every frame. */
const MAX_RECTS = 2500;
const MAX_CANVASES_COVERED = 40;

/** The rectangles in view, the largest first. Undefined if they are too many. */
export function rectsInView(
  frame: Frame,
  shown: Rearrangement,
  view: Box,
  isWanted: (n: number) => boolean,
): PaintedRect[] | undefined {
  const numbers: number[] = [];
  if (!shown.forEachIn(view, (n) => !isWanted(n) || numbers.push(n) <= MAX_RECTS)) return undefined;
  return projected(frame, shown, numbers);
}

/** Returns the rectangles that a drag is moving, unless there are too many. */
export function movedRects(frame: Frame, shown: Rearrangement): PaintedRect[] {
  if (shown.moved.size > MAX_RECTS) return [];
  return projected(frame, shown, [...shown.moved]) ?? [];
}

function projected(
  frame: Frame,
  shown: Rearrangement,
  numbers: readonly number[],
): PaintedRect[] | undefined {
  const rects = numbers.map((n) => ({
    n,
    pixels: pixelsOf(frame, shown.box(n)),
    shape: shown.shape(n),
  }));
  const areaOf = ({ pixels }: PaintedRect): number => pixels[2] * pixels[3];
  const covered = rects.reduce((sum, rect) => sum + areaOf(rect), 0);
  if (covered > MAX_CANVASES_COVERED * frame.width * frame.height) return undefined;
  return rects.sort((a, b) => areaOf(b) - areaOf(a) || a.n - b.n);
}

export function paintRects(
  frame: Frame,
  { model, rects, art, hasBackdrop, isCrowded }: Picture,
): void {
  const { context, theme } = frame;
  const { layout } = model.drawn.visible;
  // A dark edge keeps an outline visible on art of its own colour.
  context.strokeStyle = 'rgb(0 0 0 / 60%)';
  for (const rect of art ? rects : [])
    strokeRect(frame, { ...rect, pixels: outset(rect.pixels, 1) }, 4);
  // Neither the grid nor a parent's colour should show through a tint.
  const isOpaque = !hasBackdrop && !isCrowded && !layout.scene.tiles;
  context.fillStyle = theme.background;
  for (const rect of isOpaque ? rects : []) fillRect(frame, rect);
  let current: string | undefined;
  for (const rect of rects) {
    const color = colorOfRect(layout, rect.n);
    if (isOpaque && layout.parentOf(rect.n) !== undefined) {
      context.fillStyle = current = theme.background;
      fillRect(frame, rect);
    }
    if (color !== current) {
      context.fillStyle = current = color;
      context.strokeStyle = theme.isHighContrast
        ? theme.foreground
        : hasBackdrop
          ? color
          : outlineOf(color, theme);
    }
    context.globalAlpha = rect.shape?.kind === 'point' ? 0.8 : theme.isDark ? 0.3 : 0.22;
    fillRect(frame, rect);
    context.globalAlpha = 1;
    strokeRect(frame, rect, hasBackdrop ? 2 : 1);
  }
}

export function fillRect(frame: Frame, { pixels, shape }: PaintedRect): void {
  if (shape) fillShape(frame, shape);
  else frame.context.fillRect(...pixels);
}

export function strokeRect(frame: Frame, { pixels, shape }: PaintedRect, lineWidth: number): void {
  if (shape) strokeShape(frame, shape, lineWidth);
  else strokeInside(frame.context, pixels, lineWidth);
}

/** Leans to the text's colour, so that a rectangle in the page's own colour still shows. */
export function outlineOf(color: string, { foreground }: Frame['theme']): string {
  return `color-mix(in srgb, ${color} 72%, ${foreground})`;
}
