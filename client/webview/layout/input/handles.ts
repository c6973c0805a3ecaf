import type { Box } from '../../../../core/geometry';
import type { Edge } from '../../../../core/layout/arranging';
import type { Point } from '../../viewport/camera';
import type { Workbench } from '../workbench';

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

export function hasHandles({ state, readOnlyReason }: Workbench): boolean {
  const { tool, selection } = state;
  return tool === 'select' && !readOnlyReason && selection.rects.size <= MAX_WITH_HANDLES;
}

/** The handles of a box, both in pixels. */
export function handlesOf(box: Box): Handle[] {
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
