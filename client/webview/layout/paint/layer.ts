import type { Box } from '../../../../core/geometry';
import type { Shape } from '../../../../core/shapes';
import type { Frame } from '../../viewport/content';
import type { LoadedArt } from '../map-art';
import type { LayoutModel } from '../model';
import type { Pixels } from './pixels';

export interface PaintedRect {
  readonly n: number;
  /** Its bounding box. */
  readonly pixels: Pixels;
  /** Undefined for an upright rectangle. */
  readonly shape: Shape | undefined;
}

/** What the layers of one frame share. */
export interface Picture {
  readonly model: LayoutModel;
  /** The part of the field that is on the canvas. */
  readonly view: Box;
  readonly image: HTMLImageElement | undefined;
  /** Undefined if the file has none, or it is switched off. */
  readonly art: LoadedArt | undefined;
  /** Whether an image or art is under the rectangles, which then need more contrast. */
  readonly hasBackdrop: boolean;
  /** The rectangles that are drawn one by one, the largest first. */
  readonly rects: readonly PaintedRect[];
  /** Whether there are too many in view for that. `rects` then has only those being dragged. */
  readonly isCrowded: boolean;
  /** The regions in view that warnings are about. */
  readonly regions: Readonly<Record<'overlap' | 'too-close' | 'outside', Region[]>>;
}

export type Region = Box | Shape;

/** Paints one layer of a frame. The context's state is restored afterwards. */
export type PaintLayer = (frame: Frame, picture: Picture) => void;
