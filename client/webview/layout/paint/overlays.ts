// What lies over the rectangles: probes, the selection, and the aids of a drag.
import { shortened } from '../../../../core/diagnostics';
import { boxShape, depth, shapesOverlap, TOUCHING, type Box } from '../../../../core/geometry';
import type { Frame } from '../../viewport/content';
import { handlesOfRect, hasHandles } from '../input/handles';
import { project } from '../units';
import { selectedBox } from '../model';
import { paintTab } from './labels';
import type { Picture } from './layer';
import { outset, pixelsOf, strokeInside } from './pixels';
import { fillRect, strokeRect } from './rects';
import { strokeShape } from './shapes';

const HANDLE = 7;
const MAX_OUTLINED = 2500;
const MAX_PROBES = 500;
/** With no probe picked, the hits of all light up, unless there are more than this. */
const MAX_PROBES_LIT = 3;

/** What a probe overlaps is filled and outlined, and what it only touches has a dotted outline. */
export function paintHits(frame: Frame, { model, rects }: Picture): void {
  const { context, theme } = frame;
  const { probe, drawn } = model;
  const { shown } = drawn;
  const { layout, field } = drawn.visible;
  const written = field.probes.length <= MAX_PROBES_LIT ? field.probes : [];
  const probes = probe ? [probe] : written.map(({ box }) => box);
  if (probes.length === 0) return;
  const overlapAbove = Math.min(layout.rule.overlapAbove, 0);
  context.fillStyle = context.strokeStyle = theme.info;
  for (const rect of rects) {
    const { n, shape } = rect;
    const isHitAbove = (least: number): boolean =>
      probes.some((box) =>
        shape ? shapesOverlap(boxShape(box), shape, least) : depth(box, shown.box(n)) > least,
      );
    if (!isHitAbove(TOUCHING)) continue;
    const overlaps = isHitAbove(overlapAbove);
    context.globalAlpha = overlaps ? 0.28 : 0.08;
    fillRect(frame, rect);
    context.globalAlpha = 1;
    context.setLineDash(overlaps ? [] : [2, 3]);
    strokeRect(frame, rect, 2);
  }
  context.setLineDash([]);
}

export function paintProbes(frame: Frame, { model, view }: Picture): void {
  const { drawn, state } = model;
  const inView = drawn.visible.field.probes.filter(({ box }) => depth(box, view) >= 0);
  for (const probe of inView.slice(0, MAX_PROBES)) {
    const name = shortened(probe.statement.name?.value ?? 'probe');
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

function paintProbe(frame: Frame, box: Box, name: string | undefined, isPicked: boolean): void {
  const { context, theme } = frame;
  const pixels = pixelsOf(frame, box, 4);
  context.fillStyle = theme.foreground;
  context.globalAlpha = isPicked ? 0.14 : 0.06;
  context.fillRect(...pixels);
  context.globalAlpha = 1;
  context.strokeStyle = theme.background;
  strokeInside(context, pixels, 2);
  context.strokeStyle = theme.foreground;
  context.setLineDash([6, 4]);
  strokeInside(context, pixels, 2);
  context.setLineDash([]);
  if (name !== undefined) paintTab(frame, name, pixels, theme.foreground);
}
