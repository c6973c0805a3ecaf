import { shortened } from '../../../../core/diagnostics';
import {
  boxOf,
  depth,
  shapeContains,
  translate,
  type Box,
  type Shape,
} from '../../../../core/geometry';
import type { RectTable } from '../../../../core/scene';
import type { Frame } from '../../viewport/content';
import { pointAt, project } from '../units';
import { RULER } from './grid';
import type { PaintedRect, Picture } from './layer';
import { outset, type Pixels } from './pixels';
import { POINT_RADIUS } from './shapes';

const FONT_SIZE = 11;
const LINE = 14;
const PADDING = 3;
const SHORTEST = 18;
const MAX_LABELS = 400;
/** Labels keep off shared regions where they can, as they are hard to read there. */
const MAX_AVOIDED = 50;
/** A rectangle this tall may hold others, so its label keeps to a corner. */
const ROOMY = 44;

/** Writes names in their rectangles: where one doesn't fit, the number; and never over another. */
export function paintLabels(frame: Frame, { model, rects, regions, hasBackdrop }: Picture): void {
  const table = model.drawn.visible.layout.rects;
  const { context, theme } = frame;
  // A label would hide a point's marker completely.
  const placed = rects
    .filter(({ shape }) => shape?.kind === 'point')
    .slice(0, MAX_LABELS)
    .map(({ pixels }) => boxOf(...outset(pixels, POINT_RADIUS)));
  const hatched = regions.overlap
    .slice(0, MAX_AVOIDED)
    .map((it) => project(frame.camera, 'box' in it ? it.box : it));
  setLabelStyle(frame);
  context.fillStyle = theme.foreground;
  const roomy = rects
    .map((rect) => ({ ...rect, pixels: roomOf(rect) }))
    .filter(
      ({ pixels: [, , width, height] }) =>
        Math.min(width, height) >= LINE - 2 && Math.max(width, height) >= SHORTEST,
    );
  // A label may stand on the copies that fill its rectangle: nobody would take it for one of theirs.
  const visible = rects
    .slice(0, MAX_LABELS)
    .filter(({ n, shape }) => !shape && !isCopy(table, n))
    .map(({ pixels }) => boxOf(...pixels));
  // The smallest choose first, as they have the least choice.
  for (const { n, pixels, shape } of roomy.slice(0, MAX_LABELS).reverse()) {
    const smaller = smallerOver(boxOf(...pixels), visible);
    const room = inView(frame, pixels);
    for (const text of textsFor(table, n)) {
      const { width } = context.measureText(text);
      const free = (shape ? spotsBy(frame, shape, width) : spotsFor(room, width)).filter(
        (box) => isClear(box, placed) && smaller.every((other) => !holdsMiddleOf(other, box)),
      );
      const spot = free.find((box) => isClear(box, hatched)) ?? free.at(0);
      if (!spot) continue;
      placed.push(spot);
      if (hasBackdrop) paintPlate(frame, spot);
      write(context, text, spot, spot.right - spot.left === LINE && room[3] > room[2]);
      break;
    }
  }
}

/** On a tab that hangs from a box's bottom edge, away from most labels. */
export function paintTab(
  frame: Frame,
  text: string,
  [x, y, , height]: Pixels,
  color: string,
): void {
  const { context, theme } = frame;
  setLabelStyle(frame);
  const width = Math.ceil(context.measureText(text).width) + 2 * PADDING + 2;
  const top = y + height;
  context.fillStyle = color;
  context.fillRect(x, top, width, LINE + 1);
  context.fillStyle = theme.background;
  context.fillText(text, x + width / 2, top + LINE / 2 + 1);
}

/** The best first. A row of copies says more without numbers than with them. */
function textsFor(table: RectTable, n: number): string[] {
  const [name, alias] = [table.name(n), table.alias(n)];
  if (name !== undefined) return [shortened(name), ...(isCopy(table, n) ? [] : [alias ?? `#${n}`])];
  if (alias === undefined) return [`#${n}`];
  // In a label set, the tag is the class.
  return [
    ...table
      .traits(n)
      .tags.slice(0, 1)
      .map((tag) => `${alias}: ${shortened(tag)}`),
    alias,
  ];
}

function isCopy(table: RectTable, n: number): boolean {
  return table.name(n) !== table.declaredName(n);
}

/** A backing that keeps a label readable on any picture. */
function paintPlate({ context, theme }: Frame, { left, top, right, bottom }: Box): void {
  context.save();
  Object.assign(context, { fillStyle: theme.background, globalAlpha: 0.8 });
  context.fillRect(left - 2, top, right - left + 4, bottom - top);
  context.restore();
}

/** A label that stands in one of these would be taken for that one's. */
function smallerOver(box: Box, others: readonly Box[]): Box[] {
  const areaOf = ({ left, top, right, bottom }: Box): number => (right - left) * (bottom - top);
  return others.filter((other) => depth(box, other) > 0 && areaOf(other) < areaOf(box) / 2);
}

function holdsMiddleOf(box: Box, { left, top, right, bottom }: Box): boolean {
  return depth(box, boxOf((left + right) / 2, (top + bottom) / 2, 0, 0)) > 0;
}

function isClear(box: Box, others: readonly Box[]): boolean {
  return others.every((other) => depth(box, other) <= 0);
}

export function setLabelStyle({ context, theme }: Frame): void {
  context.font = `${FONT_SIZE}px ${theme.fontFamily}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
}

/** A point or line has no inside, so its label stands beside it at any zoom. */
function roomOf({ pixels, shape }: PaintedRect): Pixels {
  return shape && shape.kind !== 'area' ? outset(pixels, SHORTEST) : pixels;
}

/** Places inside an area, or beside a point or the start of a line. */
function spotsBy({ camera }: Frame, shape: Shape, length: number): Box[] {
  if (shape.kind !== 'area') {
    const { left, top } = project(camera, pointAt(shape.paths[0][0]));
    const lefts = [left + POINT_RADIUS + 2 * PADDING, left - POINT_RADIUS - 2 * PADDING - length];
    return lefts.map((x) => boxOf(Math.round(x), Math.round(top - LINE / 2), length, LINE));
  }
  const { left, top, right, bottom } = shape.box;
  const pixels = project(camera, shape.box);
  if (pixels.right - pixels.left < length) return [];
  return [0.5, 0.25, 0.75]
    .flatMap((down) =>
      [0.5, 0.25, 0.75].map((across) => ({
        x: left + across * (right - left),
        y: top + down * (bottom - top),
      })),
    )
    .filter((point) => shapeContains(shape, point))
    .map((point) => project(camera, pointAt(point)))
    .map((at) =>
      boxOf(Math.round(at.left - length / 2), Math.round(at.top - LINE / 2), length, LINE),
    );
}

function inView(frame: Frame, [x, y, width, height]: Pixels): Pixels {
  const [left, top] = [Math.max(x, RULER), Math.max(y, RULER)];
  return [
    left,
    top,
    Math.min(x + width, frame.width) - left,
    Math.min(y + height, frame.height) - top,
  ];
}

/** The places for a text of this length, the best first. In a narrow rectangle it stands upright. */
function spotsFor([x, y, width, height]: Pixels, length: number): Box[] {
  const centered = (across: number, down: number): Box =>
    boxOf(Math.round(x + (width - across) / 2), Math.round(y + (height - down) / 2), across, down);
  if (length + PADDING > width || height < LINE - 2) {
    return length + PADDING <= height && width >= LINE - 2 ? [centered(LINE, length)] : [];
  }
  const middle = centered(length, LINE);
  if (height < ROOMY) {
    const aside = width > 4 * length ? [-width / 4, width / 4] : [];
    return [middle, ...aside.map((dx) => translate(middle, Math.round(dx), 0))];
  }
  const left = Math.min(x + 2 * PADDING, middle.left);
  const tops = [y + PADDING, y + PADDING + LINE, y + height - PADDING - LINE];
  const [corner, ...lower] = tops.map((top) => boxOf(left, top, length, LINE));
  return [corner, middle, ...lower];
}

function write(
  context: CanvasRenderingContext2D,
  text: string,
  spot: Box,
  isUpright: boolean,
): void {
  const [x, y] = [(spot.left + spot.right) / 2, (spot.top + spot.bottom) / 2];
  if (!isUpright) {
    context.fillText(text, x, y + 0.5);
    return;
  }
  context.save();
  context.rotate(-Math.PI / 2);
  context.fillText(text, -y, x + 0.5);
  context.restore();
}
