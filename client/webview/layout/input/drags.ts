// What each kind of drag does, from where it has been so far.
import { contains, translate, union, type Box } from '../../../../core/geometry';
import { NO_OFFSET, resizeBy, type Edge, type Offset } from '../../../../core/layout/arranging';
import type { Pointer } from '../../viewport/content';
import { heldFirst, type Actions } from '../actions';
import type { LineActions } from '../line-actions';
import { Selection } from '../selection';
import { pointAt, pointerStep, toOffset } from '../units';
import type { Workbench } from '../workbench';
import { snapped, snappedPoint } from './snapping';

export interface Drag {
  update(pointer: Pointer): void;
  drop(): void;
}

/** Moves the selection, which is held by rectangle `held`. Shift keeps it to one axis. */
export function moveDrag(
  bench: Workbench,
  actions: Actions,
  start: Pointer,
  held: number,
): Drag | undefined {
  const move = actions.startMove(held);
  if (!move) return undefined;
  const dragged = { n: held, box: bench.visible.layout.rects.box(held), moving: move.changed };
  const isSliding = bench.state.tool === 'slide';
  let at = NO_OFFSET;
  return {
    update(pointer) {
      let wanted = travelOf(start, pointer);
      if (pointer.event.shiftKey) {
        wanted =
          Math.abs(wanted.x) > Math.abs(wanted.y) ? { ...wanted, y: 0 } : { ...wanted, x: 0 };
      }
      const { to, guides } = snapped(bench, dragged, wanted, pointer);
      at = isSliding ? move.slide(at, to) : to;
      actions.preview(move.by(at), at.x === to.x && at.y === to.y ? guides : undefined);
    },
    drop: () => actions.waitFor(actions.rearrange(move.by(at))),
  };
}

/** Pulls the same edges of all selected rectangles. */
export function resizeDrag(
  bench: Workbench,
  actions: Actions,
  start: Pointer,
  held: number,
  edges: readonly Edge[],
): Drag {
  const { layout } = bench.visible;
  const rects = heldFirst(bench.state.selection.rects, held);
  const dragged = { n: held, box: layout.rects.box(held), edges, moving: rects };
  let resized = resizeBy(layout, rects, edges, NO_OFFSET, 0);
  return {
    update(pointer) {
      const { to, guides } = snapped(bench, dragged, travelOf(start, pointer), pointer);
      const least = Math.max(bench.unit, pointerStep(pointer.scale));
      resized = resizeBy(layout, rects, edges, to, least);
      actions.preview(resized, guides);
    },
    drop: () => actions.waitFor(actions.rearrange(resized)),
  };
}

export function drawDrag(
  bench: Workbench,
  actions: Actions,
  lines: LineActions,
  start: Pointer,
): Drag {
  const first = snappedPoint(bench, start).point;
  let outline = first;
  return {
    update(pointer) {
      const { point, guides } = snappedPoint(bench, pointer);
      outline = union(first, point);
      bench.set({ draft: { outline, guides } });
    },
    drop() {
      const hasArea = outline.right > outline.left && outline.bottom > outline.top;
      if (hasArea) actions.waitFor(lines.addRect(outline));
      else bench.set({ draft: undefined });
    },
  };
}

export function probeDrag(bench: Workbench, actions: Actions, start: Pointer): Drag {
  const first = snappedPoint(bench, start).point;
  let probe = first;
  return {
    update(pointer) {
      const { point, guides } = snappedPoint(bench, pointer);
      probe = union(first, point);
      bench.set({ probe, selection: new Selection(bench.visible), draft: { guides } });
    },
    drop: () => actions.setProbe(probe),
  };
}

/** Moves the probe whose answer is shown, be it a line of the text or not. */
export function moveProbeDrag(bench: Workbench, actions: Actions, start: Pointer, box: Box): Drag {
  let probe = box;
  return {
    update(pointer) {
      const { to, guides } = snapped(bench, { box }, travelOf(start, pointer), pointer);
      probe = translate(box, to.x, to.y);
      bench.set({ draft: { probe, guides } });
    },
    drop() {
      if (bench.state.probe) actions.setProbe(probe);
      else actions.waitFor(actions.reshapeProbe(() => probe));
    },
  };
}

/** Adds the rectangles that lie wholly inside a band to the selection. */
export function bandDrag(bench: Workbench, actions: Actions, start: Pointer): Drag {
  const first = pointAt(toOffset(start));
  let outline = first;
  return {
    update(pointer) {
      outline = union(first, pointAt(toOffset(pointer)));
      bench.set({ draft: { outline } });
    },
    drop() {
      const { rects } = bench.visible.layout;
      const inside = bench.visible.rectsIn(outline).filter((n) => contains(outline, rects.box(n)));
      bench.set({ draft: undefined });
      actions.selectRects(
        new Set([...bench.state.selection.rects, ...inside.sort((a, b) => a - b)]),
      );
    },
  };
}

function travelOf(start: Pointer, now: Pointer): Offset {
  return toOffset({ x: now.x - start.x, y: now.y - start.y });
}
