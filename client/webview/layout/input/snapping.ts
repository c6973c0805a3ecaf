// Snaps a drag to edges and to the grid. Alt turns it off.
import { isTypedAsItIs } from '../../../../core/edits/layout';
import { grow, translate, union, type Box, type Exact } from '../../../../core/geometry';
import { clearanceOf, roundTo, snap } from '../../../../core/layout/arranging';
import type { Axis, Edge, SnapTargets, Offset } from '../../../../core/layout/arranging';
import type { Pointer } from '../../viewport/content';
import { gridStep, lengthOf, pointAt, pointerStep, toOffset } from '../units';
import type { LayoutModel } from '../model';

const SNAP_PIXELS = 5;
/** Edges line up with those of rectangles up to this far away. */
const NEIGHBOUR_PIXELS = 60;
const MAX_NEIGHBOURS = 300;
const ALL_EDGES: readonly Edge[] = ['left', 'top', 'right', 'bottom'];

interface Dragged {
  readonly box: Box;
  /** Its number, if it is a rectangle of the layout. */
  readonly n?: number;
  /** The edges that are dragged. The default moves the whole box. */
  readonly edges?: readonly Edge[];
  /** Rectangles that do not stay where they are, and so attract nothing. */
  readonly moving?: ReadonlySet<number>;
}

export function snapped(
  { visible, settings, unit }: LayoutModel,
  { box, n, edges = ALL_EDGES, moving }: Dragged,
  wanted: Offset,
  { scale, event }: Pointer,
): { to: Offset; guides: Partial<Offset> } {
  const { layout, field } = visible;
  const isSnapping = !event.altKey;
  // Under a `grid` rule, any place off that grid gets a warning, so nothing else attracts.
  const required = isSnapping && n !== undefined ? layout.gridOf(n) : undefined;
  const isToEdges = isSnapping && settings.snapToEdges && !required;
  const there = translate(box, wanted.x, wanted.y);
  const around = grow(
    edges === ALL_EDGES ? there : union(box, there),
    lengthOf(NEIGHBOUR_PIXELS, scale),
  );
  const near = isToEdges ? visible.rectsIn(around, MAX_NEIGHBOURS) : [];
  const neighbours = near
    .filter((other) => !moving?.has(other) && !layout.rects.shape(other))
    .map((other) => {
      const gap = n === undefined ? layout.rule.gap : layout.gapBetween(n, other);
      return { box: layout.rects.box(other), clearance: clearanceOf(layout.rule, gap, unit) };
    });
  const { bounds, scene } = layout;
  const shape = n === undefined ? undefined : layout.rects.shape(n);
  const gridAlong = (axis: Axis): Exact | undefined => {
    const side = axis === 'x' ? 'width' : 'height';
    if (required || !isSnapping || !settings.snapToGrid) return required?.[side];
    const cell = field.art?.grid?.[side];
    // A point belongs in the middle of a cell more often than on its corner.
    return cell ? Math.ceil(cell / (shape?.kind === 'point' ? 2 : 1)) : gridStep(scale, unit);
  };
  const targets: Omit<SnapTargets, 'grid'> = {
    neighbours: shape ? [] : neighbours,
    bounds: isToEdges && bounds ? grow(bounds, -scene.rules.margin) : undefined,
    reach: isSnapping && !required ? lengthOf(SNAP_PIXELS, scale) : 0,
    step: pointerStep(scale),
    // The bounding box of a rotated shape is at no round number.
    isRelative: shape
      ? !required && shape.kind !== 'point'
      : n !== undefined && !isTypedAsItIs(field, n),
  };
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    snap(box, axis, edges, wanted[axis], { ...targets, grid: gridAlong(axis) }),
  );
  return { to: { x: x.distance, y: y.distance }, guides: { x: x.guide, y: y.guide } };
}

/** The point that a new box would have as a corner. */
export function snappedPoint(
  model: LayoutModel,
  pointer: Pointer,
): { point: Box; guides: Partial<Offset> } {
  // From a point on the grid that is too far away to attract, so that any step gives a round number.
  const step = gridStep(pointer.scale, model.unit) * 10;
  const { x, y } = toOffset(pointer);
  const from = { x: roundTo(x, step) - step, y: roundTo(y, step) - step };
  const box = pointAt(from);
  const { to, guides } = snapped(model, { box }, { x: x - from.x, y: y - from.y }, pointer);
  return { point: translate(box, to.x, to.y), guides };
}
