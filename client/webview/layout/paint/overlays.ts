// What lies over the rectangles: probes, the selection, and the aids of a drag.
import { shortened } from '../../../../core/diagnostics';
import { depth, type Box } from '../../../../core/geometry';
import type { Frame } from '../../viewport/content';
import { handlesOf, hasHandles } from '../input/handles';
import { project } from '../units';
import type { Ghosts } from '../ghosts';
import type { Drawn, Workbench } from '../workbench';
import { paintTab } from './labels';
import type { PaintedRect } from './rects';
import { outset, pixelsOf, strokeInside } from './shapes';

const HANDLE = 7;
const MAX_OUTLINED = 2500;
const MAX_PROBES = 500;
/** With no probe picked, the hits of all light up, unless there are more than this. */
const MAX_PROBES_LIT = 3;

/** What a probe overlaps is filled and outlined, and what it only touches has a dotted outline. */
export function paintHits(frame: Frame, bench: Workbench, rects: readonly PaintedRect[]): void {
  const { context, theme } = frame;
  const { probe, drawn } = bench;
  const { shown } = drawn;
  const { layout, placed } = drawn.visible;
  const written = placed.probes.length <= MAX_PROBES_LIT ? placed.probes : [];
  const probes = probe ? [probe] : written.map(({ box }) => box);
  if (probes.length === 0) return;
  const overlapAbove = Math.min(layout.rule.overlapAbove, 0);
  context.fillStyle = context.strokeStyle = theme.info;
  for (const { n, pixels } of rects) {
    const deepest = Math.max(...probes.map((box) => depth(box, shown.box(n))));
    if (deepest < 0) continue;
    const overlaps = deepest > overlapAbove;
    context.globalAlpha = overlaps ? 0.28 : 0.08;
    context.fillRect(...pixels);
    context.globalAlpha = 1;
    context.setLineDash(overlaps ? [] : [2, 3]);
    strokeInside(context, pixels, 2);
  }
  context.setLineDash([]);
}

export function paintProbes(frame: Frame, { drawn, state }: Workbench, view: Box): void {
  const inView = drawn.visible.placed.probes.filter(({ box }) => depth(box, view) >= 0);
  for (const probe of inView.slice(0, MAX_PROBES)) {
    const name = shortened(probe.statement.name?.value ?? 'probe');
    const isPicked = probe === drawn.selection.probe;
    paintProbe(frame, (isPicked ? state.draft?.probe : undefined) ?? probe.box, name, isPicked);
  }
  if (state.probe) paintProbe(frame, state.draft?.probe ?? state.probe, undefined, true);
}

export function paintSelection(frame: Frame, bench: Workbench, view: Box): void {
  const { context, theme, camera } = frame;
  const { drawn, state } = bench;
  const { rects } = drawn.selection;
  const around = rects.size > MAX_OUTLINED ? selectedBox(drawn) : undefined;
  const boxes = around ? [around] : [...rects].map((n) => drawn.shown.box(n));
  const inView = boxes.filter((box) => depth(box, view) >= 0);
  for (const [color, by, lineWidth] of [
    [theme.background, 2, 4],
    [theme.accent, 1, 2],
  ] as const) {
    context.strokeStyle = color;
    for (const box of inView) strokeInside(context, outset(pixelsOf(frame, box), by), lineWidth);
  }
  if (state.draft || !hasHandles(bench)) return;
  context.fillStyle = theme.isDark ? theme.foreground : theme.background;
  for (const { x, y } of inView.flatMap((box) => handlesOf(project(camera, box)))) {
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

/** Around the selection as it is drawn now. */
export function selectedBox({ shown, selection }: Drawn): Box | undefined {
  return shown.moved.size > 0 ? shown.boxAround(selection.rects) : selection.box;
}

export function paintGhosts(frame: Frame, ghosts: Ghosts): void {
  const { context, theme } = frame;
  context.strokeStyle = theme.muted;
  context.setLineDash([2, 3]);
  for (const box of [...ghosts.values()].flat()) strokeInside(context, pixelsOf(frame, box), 1);
  context.setLineDash([]);
}

export function paintDraft(frame: Frame, { state }: Workbench): void {
  const { context, theme, camera } = frame;
  const { outline, guides } = state.draft ?? {};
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
