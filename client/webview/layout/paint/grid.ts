import { formatExact, ONE, type Exact } from '../../../../core/geometry';
import { AXES, roundStep, type Axis } from '../../../../core/layout/arranging';
import type { Frame } from '../../viewport/content';
import { selectedBox } from '../model';
import { gridStep, lengthOf, project, viewOf } from '../units';
import type { Picture } from './layer';
import { outset, pixelsOf, strokeInside } from './pixels';

export const RULER = 18;
/** The strip under a fitted picture, for the scale bar and the zoom buttons. */
export const FOOTER = 28;
const DIGIT_WIDTH = 6;

/** The field as a sheet of squared paper. One with no size has no edge. */
export function paintGrid(frame: Frame, { model }: Picture): void {
  const { scene } = model.drawn.visible.layout;
  const bounds = scene.bounds ?? scene.edge;
  const { context, theme, camera } = frame;
  const sheet = pixelsOf(frame, bounds ?? viewOf(frame));
  const [x, y, width, height] = sheet;
  if (bounds) {
    context.fillStyle = theme.panel;
    context.fillRect(0, 0, frame.width, frame.height);
  }
  context.fillStyle = theme.background;
  context.fillRect(...sheet);

  const step = gridStep(camera.scale, model.unit);
  const hair = 1 / frame.pixelRatio;
  // The fine lines fade as they crowd together.
  const fine = Math.min(Math.max((step / ONE) * camera.scale - 6, 0), 10) / 10;
  const [faint, strong] = theme.isHighContrast ? [0.1, 0.2] : [0.035, 0.07];
  context.fillStyle = theme.foreground;
  // A map has a grid of its own, which is drawn over its art.
  for (const axis of model.art?.grid ? [] : (['x', 'y'] as const)) {
    for (const [value, at] of ticks(frame, axis, step)) {
      context.globalAlpha = value % (10 * step) === 0 ? strong : faint * fine;
      if (axis === 'x' && at >= x && at < x + width) context.fillRect(at, y, hair, height);
      if (axis === 'y' && at >= y && at < y + height) context.fillRect(x, at, width, hair);
    }
  }
  context.globalAlpha = theme.isHighContrast ? 1 : 0.35;
  context.strokeStyle = theme.foreground;
  if (bounds) strokeInside(context, outset(sheet, 1), 1);
  context.globalAlpha = 1;
}

/** The rulers show how far the selection reaches. */
export function paintRulers(frame: Frame, { model }: Picture): void {
  const { unit, state, drawn, probe } = model;
  const marked = state.draft?.outline ?? selectedBox(drawn) ?? probe;
  const { context, theme, camera } = frame;
  const view = viewOf(frame);
  const step = gridStep(camera.scale, unit);
  const digits = Math.max(
    ...[view.left, view.top, view.right, view.bottom].map(
      (edge) => formatExact(edge - (edge % step) + step).length,
    ),
  );
  const labelled = Math.max(roundStep(lengthOf(digits * DIGIT_WIDTH + 24, camera.scale)), step);
  const span = marked && project(camera, marked);
  context.font = `10px ${theme.fontFamily}`;
  context.textAlign = 'center';
  context.textBaseline = 'top';

  for (const axis of ['x', 'y'] as const) {
    const length = axis === 'x' ? frame.width : frame.height;
    const fill = (along: number, across: number, long: number, thick: number): void =>
      axis === 'x'
        ? context.fillRect(along, across, long, thick)
        : context.fillRect(across, along, thick, long);
    context.fillStyle = theme.panel;
    fill(0, 0, length, RULER);
    if (span) {
      const [start, end] = AXES[axis].map((edge) => Math.min(Math.max(span[edge], 0), length));
      context.fillStyle = theme.accent;
      context.globalAlpha = 0.3;
      fill(start, 0, Math.max(end - start, 1), RULER);
      context.globalAlpha = 1;
    }
    for (const [value, at] of ticks(frame, axis, labelled)) {
      context.fillStyle = theme.border;
      fill(at, RULER - 4, 1, 4);
      context.fillStyle = theme.muted;
      const label = formatExact(value);
      const half = (label.length * DIGIT_WIDTH) / 2;
      if (at - half < RULER || at + half > length) continue;
      context.save();
      if (axis === 'y') context.rotate(-Math.PI / 2);
      context.fillText(label, axis === 'x' ? at : -at, 3);
      context.restore();
    }
  }
  context.fillStyle = theme.panel;
  context.fillRect(0, 0, RULER, RULER);
}

/** Each multiple of `step` that is in view, and where it is in pixels. */
function* ticks(frame: Frame, axis: Axis, step: Exact): Generator<[Exact, number]> {
  const { camera, pixelRatio } = frame;
  const view = viewOf(frame);
  const [start, end] = AXES[axis];
  const scale = camera.scale * (axis === 'y' ? (camera.aspect ?? 1) : 1);
  const [first, last] = [Math.ceil(view[start] / step), Math.floor(view[end] / step)];
  // Counted, since far from the origin a step may be too small to change a number.
  for (let tick = 0; tick <= last - first; tick++) {
    const value = (first + tick) * step;
    const at = (value / ONE) * scale + camera[axis];
    yield [value, Math.round(at * pixelRatio) / pixelRatio];
  }
}
