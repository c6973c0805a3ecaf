import type { DocumentLayout } from '../../../core/document';
import { depth, grow, type Box, type Exact } from '../../../core/geometry';
import { shapeContains } from '../../../core/shapes';
import { extentOf, type Layout } from '../../../core/layout';
import type { Offset } from '../../../core/layout/arranging';
import { TOUCHING } from '../../../core/scene';
import { pointAt } from './units';

/** Layers by name, which survives edits. The layer with no name is null. */
export type LayerNames = readonly (string | null)[];

/** One version of a layout, less the layers that are hidden. */
export class VisibleLayout {
  readonly layout: Layout;
  private readonly hidden: ReadonlySet<number | undefined>;
  private knownExtent: Box | undefined;

  constructor(
    readonly field: DocumentLayout,
    readonly hiddenLayers: LayerNames,
  ) {
    this.layout = field.layout;
    this.hidden = new Set(hiddenLayers.map((name) => this.layerNamed(name)));
  }

  /** The extent of all layers, so that hiding one does not move the picture. */
  get extent(): Box {
    return (this.knownExtent ??= extentOf(this.layout, this.field.probes));
  }

  layerNamed(name: string | null): number | undefined {
    return name === null ? 0 : this.layout.layers.find(name);
  }

  isLayerShown(layer: number): boolean {
    return !this.hidden.has(layer);
  }

  readonly isShown = (n: number): boolean =>
    this.hidden.size === 0 || this.isLayerShown(this.layout.layers.of(n));

  /** Returns up to `most` rectangles that overlap or touch a box. */
  rectsIn(box: Box, most = Infinity): number[] {
    const found: number[] = [];
    const visit = (n: number): boolean => !this.isShown(n) || found.push(n) < most;
    this.layout.index.search({ box, deeperThan: TOUCHING, visit });
    return found;
  }

  /** Returns the areas within `areaReach` of a point, and the points and lines within `reach`. */
  rectsAt(at: Offset, reach: Exact, areaReach: Exact = 0): number[] {
    const { rects } = this.layout;
    return this.rectsIn(grow(pointAt(at), reach)).filter((n) => {
      const shape = rects.shape(n);
      if (!shape) return depth(rects.box(n), pointAt(at)) >= -areaReach;
      return shapeContains(shape, at, shape.kind === 'area' ? areaReach : reach);
    });
  }

  /** Returns the rectangles under a point, or else within `reach`: the smallest, which is on top, first. */
  stackAt(at: Offset, reach: Exact): number[] {
    const under = this.rectsAt(at, reach);
    const areaOf = (n: number): number => {
      if (this.layout.rects.shape(n)?.kind === 'line') return 0;
      const { left, top, right, bottom } = this.layout.rects.box(n);
      return (right - left) * (bottom - top);
    };
    return (under.length > 0 ? under : this.rectsAt(at, reach, reach)).sort(
      (a, b) => areaOf(a) - areaOf(b) || b - a,
    );
  }
}
