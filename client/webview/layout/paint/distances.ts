import { formatExact, intersection } from '../../../../core/geometry';
import type { Frame } from '../../viewport/content';
import { neighboursOfSelection } from '../descriptions';
import type { Picture } from './layer';
import { setLabelStyle } from './labels';
import { pixelsOf } from './pixels';

const TICK = 7;
const TAG_HEIGHT = 15;
/** Keeps a tag clear of the handle in the middle of an edge. */
const ASIDE = 6;

/** A measuring line from the selected rectangle to each neighbour that it does not touch. */
export function paintDistances(frame: Frame, { model: { drawn } }: Picture): void {
  const { context, theme } = frame;
  const { shown, selection } = drawn;
  const [selected] = selection.rects;
  setLabelStyle(frame);
  for (const { n, side, distance } of neighboursOfSelection(drawn)) {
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

    const text = formatExact(distance);
    const tagWidth = Math.ceil(context.measureText(text).width) + 8;
    // In a space too short for it, the tag starts at the selection's edge and lies over the neighbour.
    const [long, sign] = [
      isAcross ? tagWidth : TAG_HEIGHT,
      side === 'left' || side === 'top' ? -1 : 1,
    ];
    const outward = (sign * Math.max(long + 2 * ASIDE - length, 0)) / 2;
    const tagX = isAcross ? middleX + outward : middleX;
    const tagY = isAcross ? middleY : middleY + outward;
    context.beginPath();
    context.roundRect(tagX - tagWidth / 2, tagY - TAG_HEIGHT / 2, tagWidth, TAG_HEIGHT, 3);
    context.fillStyle = theme.background;
    context.strokeStyle = theme.accent;
    context.lineWidth = 1;
    context.fill();
    context.stroke();
    context.fillStyle = theme.foreground;
    context.fillText(text, tagX, tagY + 0.5);
  }
}
