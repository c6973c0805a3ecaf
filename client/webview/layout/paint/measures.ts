// Lengths in the picture: the selection's distances, a hit test's failing edges, and the scale bar.
import { formatLength, scaleBarLength } from '../../../../core/drawing';
import { boxOf, depth, intersection, ONE, union } from '../../../../core/geometry';
import type { Frame } from '../../viewport/content';
import { neighboursOfSelection } from '../descriptions';
import { hitTestOf } from '../hit-test';
import { lengthOf } from '../units';
import { RULER } from './grid';
import { paintTag, sizeOfTag } from './labels';
import type { Picture } from './layer';
import { pixelsOf } from './pixels';
import { routeTagBoxes } from './routes';

const TICK = 7;
/** Keeps a tag clear of the handle in the middle of an edge. */
const ASIDE = 6;
const SCALE_BAR_PIXELS = 110;

/** A measuring line from the selected rectangle to each neighbour that it does not touch. */
export function paintDistances(frame: Frame, picture: Picture): void {
  const { model } = picture;
  const { context, theme } = frame;
  const { shown, selection } = model.drawn;
  const [selected] = selection.rects;
  // They would distract from the edges that a hit test compares, but a plain drag needs them.
  const isMeasuring = model.state.draft !== undefined && !model.probe;
  if (hitTestOf(model)?.isHit === false && !isMeasuring) return;
  const routeTags = routeTagBoxes(frame, picture);
  for (const { n, side, distance } of neighboursOfSelection(model.drawn)) {
    if (distance === 0) continue;
    const [x, y, width, height] = pixelsOf(frame, intersection(shown.box(selected), shown.box(n)));
    const [middleX, middleY] = [Math.round(x + width / 2), Math.round(y + height / 2)];
    const isAcross = side === 'left' || side === 'right';
    const fill = (along: number, aside: number, long: number, thick: number): void =>
      isAcross
        ? context.fillRect(x + along, middleY + aside, long, thick)
        : context.fillRect(middleX + aside, y + along, thick, long);
    const length = isAcross ? width : height;
    context.fillStyle = theme.accent;
    fill(0, 0, length, 1);
    for (const along of [0, length - 1]) fill(along, (1 - TICK) / 2, 1, TICK);

    const text = formatLength(distance, shown.layout.scene.unit);
    // In a space too short for it, the tag starts at the selection's edge and lies over the neighbour.
    const [tagWidth, tagHeight] = sizeOfTag(frame, text);
    const excess = Math.max((isAcross ? tagWidth : tagHeight) + 2 * ASIDE - length, 0);
    const outward = side === 'left' || side === 'top' ? -excess / 2 : excess / 2;
    const [dx, dy] = isAcross ? [outward, 0] : [0, outward];
    const [tagX, tagY] = [middleX + dx, middleY + dy];
    const tag = boxOf(tagX - tagWidth / 2, tagY - tagHeight / 2, tagWidth, tagHeight);
    if (routeTags.every((it) => depth(it, tag) <= 0))
      paintTag(frame, text, tagX, tagY, theme.accent);
  }
}

/** For each comparison that fails, its two edges are extended, and the gap between them is shaded. */
export function paintHitTest(frame: Frame, { model }: Picture): void {
  const { context, theme } = frame;
  const test = hitTestOf(model);
  context.fillStyle = theme.error;
  for (const { first, second, holds } of test?.comparisons ?? []) {
    if (holds || !test) continue;
    const gap = { ...union(...test.boxes), [first.edge]: first.value, [second.edge]: second.value };
    const [x, y, width, height] = pixelsOf(frame, gap, 0);
    context.globalAlpha = 0.1;
    context.fillRect(x, y, width, height);
    context.globalAlpha = 1;
    const isAcross = first.edge === 'left' || first.edge === 'right';
    for (const offset of [0, isAcross ? width : height]) {
      if (isAcross) context.fillRect(x + offset - 1, y - TICK, 2, height + 2 * TICK);
      else context.fillRect(x - TICK, y + offset - 1, width + 2 * TICK, 2);
    }
  }
}

/** Only a field with a `unit=` has one. */
export function paintScaleBar(frame: Frame, { model }: Picture): void {
  const { unit } = model.drawn.visible.layout.scene;
  if (unit === undefined) return;
  const { context, theme, camera } = frame;
  const length = scaleBarLength(lengthOf(SCALE_BAR_PIXELS, camera.scale));
  const width = Math.round((length / ONE) * camera.scale);
  const text = formatLength(length, unit);
  const [textWidth] = sizeOfTag(frame, text);
  const [left, y] = [RULER + 16, Math.round(frame.height) - 22];
  context.beginPath();
  context.roundRect(left - 8.5, y - 11.5, width + textWidth + 12, 24, 6);
  Object.assign(context, { fillStyle: theme.background, strokeStyle: theme.border, lineWidth: 1 });
  context.fill();
  context.stroke();
  context.fillStyle = theme.foreground;
  context.fillRect(left, y, width, 2);
  for (const x of [left, left + width - 1]) context.fillRect(x, y - 4, 1, 6);
  context.fillText(text, left + width + textWidth / 2 + 1, y + 0.5);
}
