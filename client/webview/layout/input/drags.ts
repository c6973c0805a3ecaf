// What each kind of drag does.
import { contains, hasArea, translate, union, type Box } from '../../../../core/geometry';
import { NO_OFFSET, resizeBy, type Edge, type Offset } from '../../../../core/layout/arranging';
import type { Pointer } from '../../viewport/content';
import { heldFirst, type Actions } from '../actions';
import type { LineActions } from '../line-actions';
import { Selection } from '../selection';
import { pointAt, pointerStep, toOffset } from '../units';
import type { LayoutModel } from '../model';
import { snapped, snappedPoint } from './snapping';

export interface Drag {
  update(pointer: Pointer): void;
  drop(): Promise<void> | void;
}

/** Moves the selection, which is held by rectangle `held`. Shift keeps it to one axis. */
export function moveDrag(
  model: LayoutModel,
  actions: Actions,
  start: Pointer,
  held: number,
): Drag | undefined {
  const move = actions.startMove(held);
  if (!move) return undefined;
  const dragged = { n: held, box: model.visible.layout.rects.box(held), moving: move.changed };
  const isSliding = model.state.tool === 'slide';
  let at = NO_OFFSET;
  return {
    update(pointer) {
      let wanted = travelOf(start, pointer);
      if (pointer.event.shiftKey) {
        wanted =
          Math.abs(wanted.x) > Math.abs(wanted.y) ? { ...wanted, y: 0 } : { ...wanted, x: 0 };
      }
      const { to, guides } = snapped(model, dragged, wanted, pointer);
      at = isSliding ? move.slide(at, to) : to;
      actions.preview(move.by(at), at.x === to.x && at.y === to.y ? guides : undefined);
    },
    drop: () => actions.rearrange(move.by(at)),
  };
}

/** Pulls the same edges of all selected rectangles. */
export function resizeDrag(
  model: LayoutModel,
  actions: Actions,
  start: Pointer,
  held: number,
  edges: readonly Edge[],
): Drag {
  const { layout } = model.visible;
  const rects = heldFirst(model.state.selection.rects, held);
  const dragged = { n: held, box: layout.rects.box(held), edges, moving: rects };
  let resized = resizeBy(layout, rects, edges, NO_OFFSET, 0);
  return {
    update(pointer) {
      const { to, guides } = snapped(model, dragged, travelOf(start, pointer), pointer);
      const least = Math.max(model.unit, pointerStep(pointer.scale));
      resized = resizeBy(layout, rects, edges, to, least);
      actions.preview(resized, guides);
    },
    drop: () => actions.rearrange(resized),
  };
}

export function drawDrag(
  model: LayoutModel,
  actions: Actions,
  lines: LineActions,
  start: Pointer,
): Drag {
  const first = snappedPoint(model, start).point;
  let outline = first;
  return {
    update(pointer) {
      const { point, guides } = snappedPoint(model, pointer);
      outline = union(first, point);
      model.set({ draft: { outline, guides } });
    },
    async drop() {
      if (hasArea(outline)) await lines.addRect(outline);
      else model.set({ draft: undefined });
    },
  };
}

export function probeDrag(model: LayoutModel, actions: Actions, start: Pointer): Drag {
  const first = snappedPoint(model, start).point;
  let probe = first;
  return {
    update(pointer) {
      const { point, guides } = snappedPoint(model, pointer);
      probe = union(first, point);
      model.set({ probe, selection: new Selection(model.visible), draft: { guides } });
    },
    drop: () => actions.setProbe(probe),
  };
}

/** Moves the probe whose answer is shown, be it a line of the text or not. */
export function moveProbeDrag(
  model: LayoutModel,
  actions: Actions,
  start: Pointer,
  box: Box,
): Drag {
  let probe = box;
  return {
    update(pointer) {
      const { to, guides } = snapped(model, { box }, travelOf(start, pointer), pointer);
      probe = translate(box, to.x, to.y);
      model.set({ draft: { probe, guides } });
    },
    drop: () => actions.reshapeProbe(probe),
  };
}

/** Adds the rectangles that lie wholly inside a band to the selection. */
export function bandDrag(model: LayoutModel, actions: Actions, start: Pointer): Drag {
  const first = pointAt(toOffset(start));
  let outline = first;
  return {
    update(pointer) {
      outline = union(first, pointAt(toOffset(pointer)));
      model.set({ draft: { outline } });
    },
    drop() {
      const { rects } = model.visible.layout;
      const inside = model.visible.rectsIn(outline).filter((n) => contains(outline, rects.box(n)));
      model.set({ draft: undefined });
      actions.selectRects(
        new Set([...model.state.selection.rects, ...inside.sort((a, b) => a - b)]),
      );
    },
  };
}

function travelOf(start: Pointer, now: Pointer): Offset {
  return toOffset({ x: now.x - start.x, y: now.y - start.y });
}
