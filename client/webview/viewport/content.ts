import type { Theme } from '../theme';
import type { Camera, Extent, Point, Size } from './camera';

/** One picture to draw. The context is cleared, and its unit is the CSS pixel. */
export interface Frame extends Size {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly pixelRatio: number;
  readonly theme: Theme;
}

/** Where a mouse, pen or finger is, in the content's units. */
export interface Pointer extends Point {
  /** CSS pixels to a unit of the content. */
  readonly scale: number;
  readonly event: PointerEvent;
}

/** What becomes of a press. Exactly one of `end` and `cancel` is called. */
export interface Gesture {
  move(pointer: Pointer): void;
  end(pointer: Pointer): void;
  /** On Escape, or when a second finger starts a pinch. */
  cancel(): void;
}

/** What a viewport shows, and what it does with the input that is not for panning and zooming. */
export interface Content {
  /** What "fit" brings into view. */
  readonly extent: Extent;
  /** "Fit" magnifies no further than this. */
  readonly largestFit?: number;
  /** See `Camera.aspect`. It cannot be combined with `staysInView`. */
  readonly aspect?: number;
  /** Then it is never smaller than fitted, and cannot be panned away: what fits stays centred. */
  readonly staysInView?: boolean;
  /** If true, the wheel zooms only with Ctrl held, which is also how a trackpad reports a pinch. */
  readonly ignoresWheel?: boolean;
  /** The pixels that "fit" leaves free on each side. The default is 16. */
  readonly margin?: number;
  /** How many pixels along the top and left edges are covered, as by rulers. */
  readonly inset?: number;
  /** How many more pixels "fit" leaves free along the bottom edge. */
  readonly footer?: number;
  draw(frame: Frame): void;
  /** The main button or first finger went down. With no gesture for it, it pans. */
  press?(pointer: Pointer): Gesture | undefined;
  /** Undefined when the pointer has left. */
  hover?(pointer: Pointer | undefined): void;
  /** True if it used the key. Otherwise `+`, `-`, `0` and the arrows zoom, fit and pan. */
  key?(event: KeyboardEvent): boolean;
}
