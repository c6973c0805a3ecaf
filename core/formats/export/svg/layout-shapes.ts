// Shapes that are not upright rectangles, and the solid cells of tile layers.
import type { Box } from '../../../geometry';
import type { Shape } from '../../../shapes';
import type { Layout } from '../../../layout';
import { solidCellFilter } from '../../../scene';
import { type Attributes, element, INK, openTag } from './markup';

const POINT_RADIUS = 4;
const MAX_SOLIDS = 50_000;

/** An area is filled by the even-odd rule, and a point is a small disc. */
export function shapeMarkup(
  { kind, paths }: Shape,
  project: (box: Box) => Box,
  looks: Attributes = {},
  inner = '',
): string {
  const projected = paths.map((path) =>
    path.map(({ x, y }) => project({ left: x, top: y, right: x, bottom: y })),
  );
  if (kind === 'point') {
    const [[{ left: cx, top: cy }]] = projected;
    return element('circle', { cx, cy, r: POINT_RADIUS, ...looks, 'fill-opacity': 0.8 }, inner);
  }
  const d = projected
    .map((path) => path.map(({ left, top }) => `${+left.toFixed(2)} ${+top.toFixed(2)}`).join(' '))
    .map((path) => `M${path}${kind === 'area' ? 'Z' : ''}`)
    .join('');
  const fill = kind === 'area' ? { 'fill-rule': 'evenodd' } : { fill: 'none', 'stroke-width': 2 };
  return element('path', { d, ...looks, ...fill, 'stroke-linejoin': 'round' }, inner);
}

export function* solidsMarkup(
  { scene }: Layout,
  extent: Box,
  project: (box: Box) => Box,
): Generator<string> {
  const { tiles = [], rules } = scene;
  const solids = tiles.flatMap((layer) => layer.solidsNear(extent, solidCellFilter(rules)));
  if (solids.length === 0) return;
  // The opacity is the group's, so that no seam shows between two rows.
  yield openTag('g', { class: 'solids', fill: INK.wall, stroke: INK.wall, opacity: 0.25 });
  for (const solid of solids.slice(0, MAX_SOLIDS)) yield shapeMarkup(solid, project);
  yield '</g>';
}
