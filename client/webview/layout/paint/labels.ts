import { shortened } from '../../../../core/diagnostics';
import type { Probe } from '../../../../core/evaluation';
import { colorOfRect, LINE_SPACING, placeLabels, type Label } from '../../../../core/drawing';
import { boxOf, grow, numbersOf, type Box } from '../../../../core/geometry';
import type { Frame } from '../../viewport/content';
import { project } from '../units';
import { RULER } from './grid';
import type { Picture } from './layer';
import { drawnRoutes, routeTagBoxes } from './routes';

const MAX_LABELS = 400;
const MAX_HATCHED = 50;
const MEASURED_SIZE = 12;
const TAG_HEIGHT = 17;

export function paintLabels(frame: Frame, picture: Picture): void {
  const { model, rects, regions, hasBackdrop } = picture;
  const { context, camera } = frame;
  const probes = model.drawn.visible.field.probes.slice(0, MAX_HATCHED);
  const reserved = probes.map((probe) => tagOfProbe(frame, probe.box, nameOfProbe(probe)));
  setLabelStyle(frame, MEASURED_SIZE);
  const widths = new Map<string, number>();
  const labels = placeLabels({
    table: model.drawn.visible.layout.rects,
    targets: rects.map(({ n, pixels, shape }) => ({ n, box: boxOf(...pixels), shape })),
    area: { left: RULER, top: RULER, right: frame.width, bottom: frame.height },
    hatched: regions.overlap
      .slice(0, MAX_HATCHED)
      .map((it) => project(camera, 'box' in it ? it.box : it)),
    reserved: [...reserved, ...routeTagBoxes(frame, picture)],
    routes: drawnRoutes(frame, picture),
    limit: MAX_LABELS,
    project: (box) => project(camera, box),
    widthOf(text) {
      const width = widths.get(text) ?? context.measureText(text).width / MEASURED_SIZE;
      widths.set(text, width);
      return width;
    },
  });
  // Changing the font is slow.
  let size = MEASURED_SIZE;
  for (const label of labels.sort((a, b) => b.size - a.size)) {
    if (label.size !== size) setLabelStyle(frame, (size = label.size));
    paintLabel(frame, label, colorOfRect(model.drawn.visible.layout, label.n), hasBackdrop);
  }
}

function paintLabel(
  { context, theme }: Frame,
  label: Label,
  color: string,
  hasBackdrop: boolean,
): void {
  const { box, lines, size, leader } = label;
  if (hasBackdrop || label.needsBacking) {
    const [x, y, width, height] = numbersOf(grow(box, 1));
    context.beginPath();
    context.roundRect(x - 2, y, width + 4, height, 3);
    Object.assign(context, { fillStyle: theme.background, globalAlpha: hasBackdrop ? 0.85 : 1 });
    context.fill();
    // In its rectangle's colour, or it would look like a gap in a wall.
    Object.assign(context, {
      fillStyle: color,
      strokeStyle: color,
      lineWidth: 1,
      globalAlpha: 0.25,
    });
    context.fill();
    context.globalAlpha = 1;
    if (!hasBackdrop) context.stroke();
  }
  if (leader) {
    const [x, y, width, height] = numbersOf(leader).map(Math.round);
    context.fillStyle = theme.muted;
    context.fillRect(x, y, width || 1, height || 1);
  }
  context.fillStyle = theme.foreground;
  let [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  if (label.isUpright) {
    context.save();
    context.rotate(-Math.PI / 2);
    [x, y] = [-y, x];
  }
  lines.forEach((line, at) => {
    context.fillText(
      line,
      x,
      Math.round(y + (at - (lines.length - 1) / 2) * size * LINE_SPACING) + 0.5,
    );
  });
  if (label.isUpright) context.restore();
}

function setLabelStyle({ context, theme }: Frame, size = 11): void {
  context.font = `${size}px ${theme.fontFamily}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
}

/** The size of the tag that `paintTag` draws for a text. */
export function sizeOfTag(frame: Frame, text: string): [width: number, height: number] {
  setLabelStyle(frame);
  return [Math.ceil(frame.context.measureText(text).width) + 12, TAG_HEIGHT];
}

/** Draws a short text in a pill with a coloured edge, centred on a point. */
export function paintTag(frame: Frame, text: string, x: number, y: number, color: string): void {
  const { context, theme } = frame;
  const [width, height] = sizeOfTag(frame, text);
  const [left, top] = [Math.round(x - width / 2), Math.round(y - height / 2)];
  context.beginPath();
  context.roundRect(left + 0.5, top + 0.5, width - 1, height - 1, height / 2);
  context.setLineDash([]);
  Object.assign(context, { fillStyle: theme.background, strokeStyle: color, lineWidth: 1 });
  context.fill();
  context.stroke();
  context.fillStyle = theme.foreground;
  context.fillText(text, left + width / 2, top + height / 2 + 0.5);
}

export function nameOfProbe({ statement }: Probe): string {
  return shortened(statement.name?.value ?? 'probe');
}

/** A probe's name stands on its top edge. Returns where, in pixels. */
export function tagOfProbe(frame: Frame, probe: Box, name: string): Box {
  const { left, top, right } = project(frame.camera, probe);
  const [width, height] = sizeOfTag(frame, name);
  return boxOf((left + right - width) / 2, top + 2 - height, width, height);
}
