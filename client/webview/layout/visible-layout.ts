import type { DocumentLayout } from '../../../core/document';
import { grow, type Box, type Exact } from '../../../core/geometry';
import { extentOf, type Layout } from '../../../core/layout';
import type { Offset } from '../../../core/layout/arranging';
import { TOUCHING } from '../../../core/scene';
import { pointAt } from './units';

/** By name, so that they outlive edits. The layer with no name is null. */
export type LayerNames = readonly (string | null)[];

/** One version of a layout, less the layers that are hidden. */
export class VisibleLayout {
  readonly layout: Layout;
  private readonly hidden: ReadonlySet<number | undefined>;
  private knownExtent: Box | undefined;

  constructor(
    readonly placed: DocumentLayout,
    readonly hiddenLayers: LayerNames,
  ) {
    const { layers } = (this.layout = placed.layout);
    this.hidden = new Set(hiddenLayers.map((name) => (name === null ? 0 : layers.find(name))));
  }

  /** Of all its layers, so that hiding one does not move the picture. */
  get extent(): Box {
    return (this.knownExtent ??= extentOf(this.layout, this.placed.probes));
  }

  isLayerShown(layer: number): boolean {
    return !this.hidden.has(layer);
  }

  readonly isShown = (n: number): boolean =>
    this.hidden.size === 0 || this.isLayerShown(this.layout.layers.of(n));

  /** Those that overlap or touch a box, up to `most` of them. */
  rectsIn(box: Box, most = Infinity): number[] {
    const found: number[] = [];
    const visit = (n: number): boolean => !this.isShown(n) || found.push(n) < most;
    this.layout.index.search({ box, deeperThan: TOUCHING, visit });
    return found;
  }

  /** Those under a point, or else within `reach` of it: the smallest first, as it is on top. */
  stackAt(at: Offset, reach: Exact): number[] {
    const point = pointAt(at);
    const under = this.rectsIn(point);
    const areaOf = (n: number): number => {
      const { left, top, right, bottom } = this.layout.rects.box(n);
      return (right - left) * (bottom - top);
    };
    return (under.length > 0 ? under : this.rectsIn(grow(point, reach))).sort(
      (a, b) => areaOf(a) - areaOf(b) || b - a,
    );
  }
}
