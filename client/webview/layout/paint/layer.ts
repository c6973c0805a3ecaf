import type { Box } from '../../../../core/geometry';
import type { Frame } from '../../viewport/content';
import type { LayoutModel } from '../model';
import type { Pixels } from './pixels';

export interface PaintedRect {
  readonly n: number;
  readonly pixels: Pixels;
}

/** What the layers of one frame share. */
export interface Picture {
  readonly model: LayoutModel;
  /** The part of the field that is on the canvas. */
  readonly view: Box;
  readonly image: HTMLImageElement | undefined;
  /** The rectangles that are drawn one by one, the largest first. */
  readonly rects: readonly PaintedRect[];
  /** Whether there are too many in view for that. `rects` then has only those being dragged. */
  readonly isCrowded: boolean;
  /** The regions in view that warnings are about. */
  readonly regions: Readonly<Record<'overlap' | 'too-close' | 'outside', readonly Box[]>>;
}

/** Paints one layer of a frame. The context's state is restored afterwards. */
export type PaintLayer = (frame: Frame, picture: Picture) => void;
