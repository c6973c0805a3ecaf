// What lies over the rectangles: probes, the selection, and the aids of a drag.
import { colorOfRect } from '../../../../core/drawing';
import { depth, TOUCHING, type Box } from '../../../../core/geometry';
import { boxShape, shapesOverlap } from '../../../../core/shapes';
import type { Frame } from '../../viewport/content';
import { handlesOfRect, hasHandles } from '../input/handles';
import { project } from '../units';
import { selectedBox } from '../model';
import { nameOfProbe, paintTag, tagOfProbe } from './labels';
import type { Picture } from './layer';
import { outset, pixelsOf, strokeInside } from './pixels';
import { fillRect, outlineOf, strokeRect } from './rects';
import { strokeShape } from './shapes';

const HANDLE = 7;
/** In a thinner rectangle, the heaviest outline would run into the label. */
const ROOMY = 18;
const MAX_OUTLINED = 2500;
const MAX_PROBES = 500;
/** With no probe picked, the hits of all light up, unless there are more than this. */
const MAX_PROBES_LIT = 3;

/** What a probe overlaps gets more of its own colour and a heavy outline; what it only touches, a dotted one. */
export function paintHits(frame: Frame, { model, rects }: Picture): void {
  const { context, theme } = frame;
  const { probe, drawn } = model;
  const { shown } = drawn;
  const { layout, field } = drawn.visible;
  const written = field.probes.length <= MAX_PROBES_LIT ? field.probes : [];
  const probes = probe ? [probe] : written.map(({ box }) => box);
  if (probes.length === 0) return;
  const overlapAbove = Math.min(layout.rule.overlapAbove, 0);
  for (const rect of rects) {
    const { n, shape } = rect;
    const isHitAbove = (least: number): boolean =>
      probes.some((box) =>
        shape ? shapesOverlap(boxShape(box), shape, least) : depth(box, shown.box(n)) > least,
      );
    if (!isHitAbove(TOUCHING)) continue;
    const overlaps = isHitAbove(overlapAbove);
    context.fillStyle = colorOfRect(layout, n);
    context.strokeStyle = outlineOf(colorOfRect(layout, n), theme);
    context.globalAlpha = overlaps ? 0.3 : 0;
    fillRect(frame, rect);
    context.globalAlpha = 1;
    context.setLineDash(overlaps ? [] : [2, 3]);
    const isRoomy = Math.min(rect.pixels[2], rect.pixels[3]) >= ROOMY;
    strokeRect(frame, rect, overlaps && isRoomy ? 3 : 2);
  }
  context.setLineDash([]);
}

export function paintProbes(frame: Frame, { model, view }: Picture): void {
  const { drawn, state } = model;
  const inView = drawn.visible.field.probes.filter(({ box }) => depth(box, view) >= 0);
  for (const probe of inView.slice(0, MAX_PROBES)) {
    const name = nameOfProbe(probe);
    const isPicked = probe === drawn.selection.probe;
    paintProbe(frame, (isPicked ? state.draft?.probe : undefined) ?? probe.box, name, isPicked);
  }
  if (state.probe) paintProbe(frame, state.draft?.probe ?? state.probe, undefined, true);
}

export function paintSelection(frame: Frame, { model, view }: Picture): void {
  const { context, theme, camera } = frame;
  const { drawn, state } = model;
  const { rects } = drawn.selection;
  const around = rects.size > MAX_OUTLINED ? selectedBox(drawn) : undefined;
  const boxes = around
    ? [{ box: around, shape: undefined }]
    : [...rects].map((n) => ({ box: drawn.shown.box(n), shape: drawn.shown.shape(n) }));
  const inView = boxes.filter(({ box }) => depth(box, view) >= 0);
  for (const [color, by, lineWidth] of [
    [theme.background, 2, 4],
    [theme.accent, 1, 2],
  ] as const) {
    context.strokeStyle = color;
    for (const { box, shape } of inView) {
      if (shape) strokeShape(frame, shape, lineWidth);
      else strokeInside(context, outset(pixelsOf(frame, box), by), lineWidth);
    }
  }
  if (state.draft || !hasHandles(model)) return;
  context.fillStyle = theme.isDark ? theme.foreground : theme.background;
  for (const { x, y } of [...rects].flatMap((n) => handlesOfRect(model.field, n, camera))) {
    const square = [
      Math.round(x - HANDLE / 2),
      Math.round(y - HANDLE / 2),
      HANDLE,
      HANDLE,
    ] as const;
    context.fillRect(...square);
    strokeInside(context, square, 1);
  }
}

export function paintGhosts(frame: Frame, { model }: Picture): void {
  const { context, theme } = frame;
  context.strokeStyle = theme.muted;
  context.setLineDash([2, 3]);
  for (const box of [...model.ghosts.values()].flat())
    strokeInside(context, pixelsOf(frame, box), 1);
  context.setLineDash([]);
}

export function paintDraft(frame: Frame, { model }: Picture): void {
  const { context, theme, camera } = frame;
  const { outline, guides } = model.state.draft ?? {};
  context.fillStyle = context.strokeStyle = theme.accent;
  if (outline) {
    context.globalAlpha = 0.15;
    context.fillRect(...pixelsOf(frame, outline));
    context.globalAlpha = 1;
    strokeInside(context, pixelsOf(frame, outline), 1);
  }
  const { x = NaN, y = NaN } = guides ?? {};
  const { left, top } = project(camera, { left: x, top: y, right: x, bottom: y });
  context.fillRect(Math.round(left), 0, 1, frame.height);
  context.fillRect(0, Math.round(top), frame.width, 1);
}

/** A probe has no fill, so that what lies under it keeps its colour. */
function paintProbe(frame: Frame, box: Box, name: string | undefined, isPicked: boolean): void {
  const { context, theme } = frame;
  const pixels = pixelsOf(frame, box, 4);
  context.strokeStyle = theme.background;
  strokeInside(context, pixels, 2);
  const color = (context.strokeStyle = isPicked ? theme.accent : theme.foreground);
  context.setLineDash([6, 4]);
  strokeInside(context, pixels, 2);
  context.setLineDash([]);
  if (name === undefined) return;
  const { left, top, right, bottom } = tagOfProbe(frame, box, name);
  paintTag(frame, name, (left + right) / 2, (top + bottom) / 2, color);
}
