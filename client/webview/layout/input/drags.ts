// What each kind of drag does, from where it has been so far.
import { contains, grow, translate, union, type Box } from '../../../../core/geometry/box';
import {
  moveBy,
  Rearrangement,
  withDescendants,
} from '../../../../core/layout/arranging/rearrangement';
import { resizeBy } from '../../../../core/layout/arranging/resize';
import { Slider } from '../../../../core/layout/arranging/slide';
import { snap, type Edge, type Magnets } from '../../../../core/layout/arranging/snap';
import { clearanceOf, roundTo, type Offset } from '../../../../core/layout/arranging/steps';
import type { Pointer } from '../../viewport/scene';
import type { Actions } from '../actions';
import { gridStep, lengthOf, pointerStep, toOffset } from '../units';
import type { Workbench } from '../workbench';

const SNAP_PIXELS = 5;
/** Edges line up with those of rectangles up to this far away. */
const NEIGHBOUR_PIXELS = 60;
const MOST_NEIGHBOURS = 300;
const ALL_EDGES: readonly Edge[] = ['left', 'top', 'right', 'bottom'];

export interface Drag {
  update(pointer: Pointer): void;
  drop(): void;
}

/** Moves the selection, which is held by rectangle `held`. Shift keeps it to one axis. */
export function moveDrag(bench: Workbench, actions: Actions, start: Pointer, held: number): Drag {
  const { layout } = bench;
  const moved = withDescendants(layout, bench.state.selection.rects);
  const slider = bench.state.tool === 'slide' ? new Slider(layout, moved, bench.unit) : undefined;
  let at: Offset = { x: 0, y: 0 };
  return {
    update(pointer) {
      let wanted = travelOf(start, pointer);
      if (pointer.event.shiftKey) {
        wanted =
          Math.abs(wanted.x) > Math.abs(wanted.y) ? { ...wanted, y: 0 } : { ...wanted, x: 0 };
      }
      const { to, guides } = snapped(
        bench,
        layout.rects.box(held),
        ALL_EDGES,
        wanted,
        pointer,
        moved,
      );
      at = slider?.slide(at, to) ?? to;
      const rearrangement = new Rearrangement(layout, moved, moveBy(at.x, at.y));
      const isThere = at.x === to.x && at.y === to.y;
      bench.set({ draft: { rearrangement, guides: isThere ? guides : undefined } });
    },
    drop: () => void actions.rearrange(bench.shown),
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
  const { layout } = bench;
  const { rects } = bench.state.selection;
  return {
    update(pointer) {
      const wanted = travelOf(start, pointer);
      const { to, guides } = snapped(bench, layout.rects.box(held), edges, wanted, pointer, rects);
      const least = Math.max(bench.unit, pointerStep(pointer.scale));
      bench.set({ draft: { rearrangement: resizeBy(layout, rects, edges, to, least), guides } });
    },
    drop: () => void actions.rearrange(bench.shown),
  };
}

export function drawDrag(bench: Workbench, actions: Actions, start: Pointer): Drag {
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
      if (hasArea) void actions.addRect(outline);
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
      bench.set({ probe, draft: { guides } });
    },
    drop: () => actions.setProbe(probe),
  };
}

/** Moves the selected `probe` line, whose box this is. */
export function moveProbeDrag(bench: Workbench, actions: Actions, start: Pointer, box: Box): Drag {
  let probe = box;
  return {
    update(pointer) {
      const { to, guides } = snapped(
        bench,
        box,
        ALL_EDGES,
        travelOf(start, pointer),
        pointer,
        new Set(),
      );
      probe = translate(box, to.x, to.y);
      bench.set({ draft: { probe, guides } });
    },
    drop: () => void actions.reshapeProbe(() => probe),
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
      const { rects } = bench.layout;
      const inside = bench.rectsIn(outline).filter((n) => contains(outline, rects.box(n)));
      bench.set({ draft: undefined });
      actions.select(new Set([...bench.state.selection.rects, ...inside.sort((a, b) => a - b)]));
    },
  };
}

/** The point that a new box would have as a corner. */
export function snappedPoint(
  bench: Workbench,
  pointer: Pointer,
): { point: Box; guides: Partial<Offset> } {
  // From a point on the grid that is too far away to attract, so that any step gives a round number.
  const step = gridStep(pointer.scale, bench.unit) * 10;
  const { x, y } = toOffset(pointer);
  const from = { x: roundTo(x, step) - step, y: roundTo(y, step) - step };
  const wanted = { x: x - from.x, y: y - from.y };
  const { to, guides } = snapped(bench, pointAt(from), ALL_EDGES, wanted, pointer, new Set());
  return { point: translate(pointAt(from), to.x, to.y), guides };
}

/** Alt turns snapping off. */
function snapped(
  bench: Workbench,
  box: Box,
  edges: readonly Edge[],
  wanted: Offset,
  { scale, event }: Pointer,
  moved: ReadonlySet<number>,
): { to: Offset; guides: Partial<Offset> } {
  const { layout, settings, unit } = bench;
  const isSnapping = !event.altKey;
  const neighbours: Box[] = [];
  if (isSnapping && settings.snapToEdges) {
    const there = translate(box, wanted.x, wanted.y);
    const swept = edges === ALL_EDGES ? there : union(box, there);
    const near = bench.rectsIn(grow(swept, lengthOf(NEIGHBOUR_PIXELS, scale)), MOST_NEIGHBOURS);
    neighbours.push(...near.filter((n) => !moved.has(n)).map((n) => layout.rects.box(n)));
  }
  const magnets: Magnets = {
    neighbours,
    bounds: isSnapping && settings.snapToEdges ? layout.bounds : undefined,
    reach: isSnapping ? lengthOf(SNAP_PIXELS, scale) : 0,
    clearance: clearanceOf(layout, unit),
    grid: isSnapping && settings.snapToGrid ? gridStep(scale, unit) : undefined,
    step: pointerStep(scale),
  };
  const [x, y] = (['x', 'y'] as const).map((axis) => snap(box, axis, edges, wanted[axis], magnets));
  return { to: { x: x.distance, y: y.distance }, guides: { x: x.guide, y: y.guide } };
}

function travelOf(start: Pointer, now: Pointer): Offset {
  return toOffset({ x: now.x - start.x, y: now.y - start.y });
}

export function pointAt({ x, y }: Offset): Box {
  return { left: x, top: y, right: x, bottom: y };
}
