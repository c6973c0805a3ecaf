import type { Box } from '../../../../core/geometry';
import type { Layout } from '../../../../core/layout';
import { TOUCHING } from '../../../../core/scene';
import type { Frame } from '../../viewport/content';
import { viewOf } from '../units';
import type { LayoutModel } from '../model';
import { paintGrid, paintRulers } from './grid';
import { paintImage } from './image';
import { paintLabels } from './labels';
import { paintDraft, paintGhosts, paintHits, paintProbes, paintSelection } from './overlays';
import type { PaintLayer, Picture } from './layer';
import { paintArt, paintMapGrid, paintSolids } from './map';
import { paintDistances, paintHitTest, paintScaleBar } from './measures';
import { Raster } from './raster';
import { movedRects, paintRects, rectsInView } from './rects';
import { findRegions, paintRegions } from './regions';
import { paintRoutes, paintRouteTags } from './routes';

/** Over a raster, the regions of up to this many rectangles are still drawn exactly. */
const MAX_SUSPECTS = 600;
/** How long zooming must rest before a stretched raster is made anew. */
const REST_MS = 150;

/** Draws a layout. What a frame costs depends on what is in view, and not on the rest. */
export class Painter {
  /** From the bottom to the top. */
  private readonly layers: readonly PaintLayer[] = [
    paintGrid,
    paintImage,
    paintArt,
    paintSolids,
    paintMapGrid,
    paintGhosts,
    (frame, { isCrowded }) => isCrowded && this.paintRaster(frame),
    paintRects,
    paintHits,
    paintRegions,
    paintRoutes,
    paintLabels,
    paintProbes,
    paintHitTest,
    paintDistances,
    paintSelection,
    paintDraft,
    paintRouteTags,
    paintScaleBar,
    paintRulers,
  ];
  private raster: Raster | undefined;
  private sharpening: number | undefined;
  private problemsOfNodes: { readonly layout: Layout; readonly summary: Int32Array } | undefined;

  constructor(
    private readonly model: LayoutModel,
    private readonly redraw: () => void,
  ) {}

  paint(frame: Frame, { image, art }: Pick<Picture, 'image' | 'art'>): void {
    const { model } = this;
    const { visible, shown } = model.drawn;
    const { layout, isShown } = visible;
    const view = viewOf(frame);
    const all = rectsInView(frame, shown, view, isShown);
    const rects = all ?? movedRects(frame, shown);
    const suspects = rects
      .map(({ n }) => n)
      .filter((n) => layout.problems[n] !== 0 || layout.hasPartner(n) || shown.moved.has(n))
      .filter((n) => !model.accepted.has(n));
    if (!all) suspects.push(...this.markedInView(view));
    const regions = findRegions(shown, suspects, view, isShown);
    const hasBackdrop = image !== undefined || art !== undefined;
    const picture = { model, view, image, art, hasBackdrop, rects, isCrowded: !all, regions };
    for (const paintLayer of this.layers) {
      frame.context.save();
      paintLayer(frame, picture);
      frame.context.restore();
    }
  }

  private paintRaster(frame: Frame): void {
    const { visible } = this.model.drawn;
    if (!this.raster?.serves(frame, visible))
      this.raster = new Raster(frame, visible, this.model.accepted);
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
    const { visible, shown } = this.model.drawn;
    const { layout } = visible;
    const { index, problems } = layout;
    if (this.problemsOfNodes?.layout !== layout) {
      this.problemsOfNodes = { layout, summary: index.summarize(problems, 'bits') };
    }
    const { summary } = this.problemsOfNodes;
    const found: number[] = [];
    const isAll = index.search({
      box: view,
      deeperThan: TOUCHING,
      skips: (node) => summary[node] === 0,
      visit: (n) =>
        problems[n] === 0 ||
        shown.moved.has(n) ||
        !visible.isShown(n) ||
        this.model.accepted.has(n) ||
        found.push(n) <= MAX_SUSPECTS,
    });
    return isAll ? found : [];
  }
}
