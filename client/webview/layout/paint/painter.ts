import type { Box } from '../../../../core/geometry';
import type { Layout } from '../../../../core/layout';
import { TOUCHING } from '../../../../core/scene';
import type { Frame } from '../../viewport/content';
import { viewOf } from '../units';
import type { Workbench } from '../workbench';
import { paintDistances } from './distances';
import { paintGrid, paintRulers } from './grid';
import { paintImage } from './image';
import { paintLabels } from './labels';
import {
  paintDraft,
  paintGhosts,
  paintHits,
  paintProbes,
  paintSelection,
  selectedBox,
} from './overlays';
import { Raster } from './raster';
import { movedRects, paintRects, rectsInView } from './rects';
import { findRegions, paintRegions } from './regions';

/** Over a raster, the regions of up to this many rectangles are still drawn exactly. */
const MAX_SUSPECTS = 600;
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

  paint(frame: Frame, image: HTMLImageElement | undefined): void {
    const { bench } = this;
    const { visible, shown } = bench.drawn;
    const { layout, isShown } = visible;
    const view = viewOf(frame);
    const isSuspect = (n: number): boolean => layout.marks[n] !== 0 || shown.moved.has(n);
    paintGrid(frame, layout.bounds, bench.unit);
    if (image) paintImage(frame, image, layout.bounds);
    paintGhosts(frame, bench.ghosts);

    const all = rectsInView(frame, shown, view, isShown);
    if (!all) this.paintRaster(frame);
    const rects = all ?? movedRects(frame, shown);
    paintRects(frame, shown, rects, image !== undefined);
    paintHits(frame, bench, rects);
    const suspects = rects.map(({ n }) => n).filter(isSuspect);
    if (!all) suspects.push(...this.markedInView(view));
    const regions = findRegions(shown, suspects, view, isShown);
    paintRegions(frame, regions);
    paintLabels(frame, layout.rects, rects, regions.overlap, image !== undefined);

    paintProbes(frame, bench, view);
    paintDistances(frame, bench.drawn);
    paintSelection(frame, bench, view);
    paintDraft(frame, bench);
    const marked = bench.state.draft?.outline ?? bench.probe ?? selectedBox(bench.drawn);
    paintRulers(frame, marked, bench.unit);
  }

  private paintRaster(frame: Frame): void {
    const { visible } = this.bench.drawn;
    if (!this.raster?.serves(frame, visible)) this.raster = new Raster(frame, visible);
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
    const { visible, shown } = this.bench.drawn;
    const { layout } = visible;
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
        !visible.isShown(n) ||
        found.push(n) <= MAX_SUSPECTS,
    });
    return isAll ? found : [];
  }
}
