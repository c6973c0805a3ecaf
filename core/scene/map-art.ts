// What the preview needs to draw a level as its own editor does. Nothing here affects a check.
import type { Exact } from '../geometry';

/** An affine transform, with its numbers in the order that a canvas and SVG take. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** A part of an image, in pixels. */
export type Crop = readonly [x: number, y: number, width: number, height: number];

/** One way to draw a part of an image, which many tiles share. */
export interface Sprite {
  /** Relative to the map's folder. */
  readonly image: string;
  /** A tile's place in a sheet depends on the sheet's real width. Absent for the whole image. */
  readonly crop?: (imageWidth: number) => Crop;
  /** From the pixels of the crop to exact coordinates, before the stamp's position is added. */
  readonly matrix: Matrix;
  readonly opacity: number;
}

export interface Stamp {
  readonly sprite: Sprite;
  readonly x: Exact;
  readonly y: Exact;
}

export interface MapArt {
  /** The size of a cell of the map's own grid. */
  readonly grid: { readonly width: Exact; readonly height: Exact } | undefined;
  /** Equal for two versions of a map that have the same `background`. */
  readonly key: string;
  /** The tile layers and image layers, from the bottom up. It takes time, so ask once per key. */
  background(): Background;
  /** The tiles of objects, by rectangle number, from the top left of their bounding boxes. */
  readonly objects: readonly (Stamp | undefined)[];
}

export interface Background {
  readonly stamps: readonly Stamp[];
  /** Why some of the art is missing, as sentences. */
  readonly notes: readonly string[];
}
