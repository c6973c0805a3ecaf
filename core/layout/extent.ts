import { boxOf, ONE, union, type Box } from '../geometry';
import type { Layout } from './layout';

/** Returns a box, with some area, around a layout's bounds, rectangles and probes. */
export function extentOf(
  { rects, bounds, scene }: Layout,
  probes: readonly { readonly box: Box }[],
): Box {
  let extent = bounds ?? scene.edge;
  const include = (box: Box): void => void (extent = extent ? union(extent, box) : box);
  for (const { box } of probes) include(box);
  for (let n = 0; n < rects.count; n++) if (rects.hasBox(n)) include(rects.box(n));
  if (!extent) return boxOf(0, 0, 100 * ONE, 60 * ONE);
  const { left, top, right, bottom } = extent;
  return boxOf(left, top, right - left || ONE, bottom - top || ONE);
}
