// The colours of a layout's layers and rectangles: the same in the preview and in SVG.
import type { Layout } from '../layout';

/** These show on both white and black. Red and amber are reserved for diagnostics. */
const LAYER_COLORS = ['#4688d8', '#2f9e78', '#9470db', '#2a9db5', '#7f9a35', '#c261b4', '#7d8aa0'];

export function colorOfLayer({ layers }: Layout, layer: number): string {
  return layers.all[layer].color ?? LAYER_COLORS[layer % LAYER_COLORS.length];
}

export function colorOfRect(layout: Layout, n: number): string {
  return layout.rects.traits(n).color ?? colorOfLayer(layout, layout.layers.of(n));
}
