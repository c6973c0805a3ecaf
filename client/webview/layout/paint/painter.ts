import type { Box } from '../../../../core/geometry/box';
import type { Layout } from '../../../../core/layout/layout';
import { TOUCHING } from '../../../../core/scene';
import type { Frame } from '../../viewport/scene';
import { viewOf } from '../units';
import type { Workbench } from '../workbench';
import { paintGrid, paintRulers } from './grid';
import { paintLabels } from './labels';
import { paintDraft, paintHits, paintProbes, paintSelection } from './overlays';
import { Raster } from './raster';
import { movedRects, paintRects, rectsInView } from './rects';
import { findRegions, paintRegions } from './regions';

/** Over a raster, the regions of up to this many rectangles are still drawn exactly. */
const MOST_SUSPECTS = 600;
/** How long zooming must rest before a stretched raster is made anew. */
const REST_MS = 150;

/** Draws a layout. What a frame costs depends on what is in view, and not on the rest. */
export class Painter {
  private raster: Raster | undefined;
  private sharpening: number | undefined;
  private marksOfNodes: { readonly layout: Layout; readonly summary: Int32Array } | undefined;

  constructor(
    private readonly bench: Workbench,
    private readonly redraw: () => void,
  ) {}

  paint(frame: Frame): void {
    const { bench } = this;
    const { layout, shown, state } = bench;
    const view = viewOf(frame);
    const isShown = (n: number): boolean => bench.isShown(n);
    const isSuspect = (n: number): boolean => layout.marks[n] !== 0 || shown.moved.has(n);
    paintGrid(frame, layout.bounds, bench.unit);

    const all = rectsInView(frame, shown, view, isShown);
    if (!all) this.paintRaster(frame);
    const rects = all ?? movedRects(frame, shown);
    paintRects(frame, shown, rects);
    paintHits(frame, bench, rects);
    const suspects = rects.map(({ n }) => n).filter(isSuspect);
    if (!all) suspects.push(...this.markedInView(view));
    const regions = findRegions(shown, suspects, view, isShown);
    paintRegions(frame, regions);
    paintLabels(frame, layout.rects, rects, regions.overlap);

    paintProbes(frame, bench, view);
    paintSelection(frame, bench, view);
    paintDraft(frame, bench);
    const marked = state.draft?.outline ?? bench.probe ?? bench.boxAround(state.selection.rects);
    paintRulers(frame, marked, bench.unit);
  }

  private paintRaster(frame: Frame): void {
    if (!this.raster?.serves(frame, this.bench)) this.raster = new Raster(frame, this.bench);
    this.raster.paint(frame);
    clearTimeout(this.sharpening);
    if (!this.raster.isStretched(frame)) return;
    this.sharpening = setTimeout(() => {
      this.raster = undefined;
      this.redraw();
    }, REST_MS);
  }

  /** None if they are too many, as the raster then shows them well enough. */
  private markedInView(view: Box): number[] {
    const { layout, shown } = this.bench;
    const { index, marks } = layout;
    if (this.marksOfNodes?.layout !== layout) {
      this.marksOfNodes = { layout, summary: index.summarize(marks, 'bits') };
    }
    const { summary } = this.marksOfNodes;
    const found: number[] = [];
    const isAll = index.search({
      box: view,
      deeperThan: TOUCHING,
      skips: (node) => summary[node] === 0,
      visit: (n) =>
        marks[n] === 0 ||
        shown.moved.has(n) ||
        !this.bench.isShown(n) ||
        found.push(n) <= MOST_SUSPECTS,
    });
    return isAll ? found : [];
  }
}
