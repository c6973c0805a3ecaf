import { boxOf, ONE, type Box } from '../../../../core/geometry';
import type { Frame } from '../../viewport/content';
import { project } from '../units';

/** The side of a block, in its own pixels. */
const SIDE = 512;
/** Past this many pixels to a unit, blocks are magnified. Pixel art loses nothing by that. */
const MAX_DETAIL = 8;
const MIN_KEPT = 64;

/** Draws what is in a box, in exact coordinates. `scale` is the pixels to a millionth. */
export type DrawBlock = (
  context: OffscreenCanvasRenderingContext2D,
  box: Box,
  scale: number,
) => void;

/**
 * Keeps a picture that is slow to draw as square bitmaps, one set for each power of two of zoom.
 * Panning then costs a few copies, however many tiles are in view.
 */
export class Blocks {
  /** The least recently used is first. */
  private readonly kept = new Map<string, OffscreenCanvas>();

  /** Nothing is drawn outside `extent`. */
  constructor(
    readonly extent: Box,
    private readonly draw: DrawBlock,
  ) {}

  paint({ context, camera, pixelRatio }: Frame, view: Box): void {
    const wanted = camera.scale * pixelRatio;
    const detail = Math.min(2 ** Math.ceil(Math.log2(wanted) - 0.25), MAX_DETAIL);
    const side = (SIDE / detail) * ONE;
    const range = (start: 'left' | 'top', end: 'right' | 'bottom'): number[] => {
      const first = Math.floor(Math.max(view[start], this.extent[start]) / side);
      const last = Math.floor(Math.min(view[end], this.extent[end]) / side);
      return Array.from({ length: Math.max(last - first + 1, 0) }, (_, at) => first + at);
    };
    const [columns, rows] = [range('left', 'right'), range('top', 'bottom')];
    context.imageSmoothingEnabled = wanted < detail;
    // On whole device pixels, so that no seam shows between two blocks.
    const snap = (at: number): number => Math.round(at * pixelRatio) / pixelRatio;
    for (const row of rows) {
      for (const column of columns) {
        const box = boxOf(column * side, row * side, side, side);
        const { left, top, right, bottom } = project(camera, box);
        const [x, y] = [snap(left), snap(top)];
        context.drawImage(this.blockAt(box, detail), x, y, snap(right) - x, snap(bottom) - y);
      }
    }
    const room = Math.max(2 * columns.length * rows.length, MIN_KEPT);
    for (const key of this.kept.keys()) if (this.kept.size > room) this.kept.delete(key);
  }

  private blockAt(box: Box, detail: number): OffscreenCanvas {
    const key = `${detail} ${box.left} ${box.top}`;
    const known = this.kept.get(key);
    const block = known ?? new OffscreenCanvas(SIDE, SIDE);
    this.kept.delete(key);
    this.kept.set(key, block);
    const context = known ? null : block.getContext('2d');
    if (context) this.draw(context, box, detail / ONE);
    return block;
  }
}
