import type { DocumentLayout } from '../../../../core/document';
import type { Box } from '../../../../core/geometry';
import type { Edge } from '../../../../core/layout/arranging';
import type { Camera, Point } from '../../viewport/camera';
import type { LayoutModel } from '../model';
import { project } from '../units';

/** A selection larger than this has no handles. The keys still resize it. */
const MAX_WITH_HANDLES = 50;

/** On a shorter side, the middle handle would crowd the corners. */
const SHORTEST_WITH_MIDDLE = 28;
/** A smaller box has its handles further out, so that it can still be taken hold of. */
const SMALLEST_FRAME = 14;

export interface Handle extends Point {
  readonly edges: readonly Edge[];
  readonly cursor: string;
}

export function hasHandles({ state, readOnlyReason }: LayoutModel): boolean {
  const { tool, selection } = state;
  return tool === 'select' && !readOnlyReason && selection.rects.size <= MAX_WITH_HANDLES;
}

/** Returns a rectangle's handles, in pixels. A later copy of a repeat cannot move its row's origin. */
export function handlesOfRect(
  { layout, origins }: DocumentLayout,
  n: number,
  camera: Camera,
): Handle[] {
  if (layout.rects.shape(n)) return [];
  const [box, first] = [n, origins.copiesOf(n).first].map((it) => layout.rects.box(it));
  const canMove = (edge: Edge): boolean =>
    edge === 'right' || edge === 'bottom' || box[edge] === first[edge];
  return handlesOf(project(camera, box)).filter(({ edges }) => edges.every(canMove));
}

function handlesOf(box: Box): Handle[] {
  const [left, x, right] = spread(box.left, box.right);
  const [top, y, bottom] = spread(box.top, box.bottom);
  const handles: Handle[] = [
    { x: right, y: bottom, edges: ['right', 'bottom'], cursor: 'nwse-resize' },
    { x: left, y: top, edges: ['left', 'top'], cursor: 'nwse-resize' },
    { x: right, y: top, edges: ['right', 'top'], cursor: 'nesw-resize' },
    { x: left, y: bottom, edges: ['left', 'bottom'], cursor: 'nesw-resize' },
  ];
  if (right - left >= SHORTEST_WITH_MIDDLE) {
    handles.push({ x, y: top, edges: ['top'], cursor: 'ns-resize' });
    handles.push({ x, y: bottom, edges: ['bottom'], cursor: 'ns-resize' });
  }
  if (bottom - top >= SHORTEST_WITH_MIDDLE) {
    handles.push({ x: left, y, edges: ['left'], cursor: 'ew-resize' });
    handles.push({ x: right, y, edges: ['right'], cursor: 'ew-resize' });
  }
  return handles;
}

function spread(start: number, end: number): [start: number, middle: number, end: number] {
  const middle = (start + end) / 2;
  const half = Math.max(end - start, SMALLEST_FRAME) / 2;
  return [middle - half, middle, middle + half];
}
