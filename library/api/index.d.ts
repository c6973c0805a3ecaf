// Made by `npm run api`. Whatever is here is kept for good.

/** The indexes of the boxes that a query meets, ascending. */
export interface Hits {
  overlaps: number[];
  /** These share only an edge or a corner with it. */
  touches: number[];
}

/** Finds the boxes that one box meets. It keeps a copy of them, so later changes do not show. */
export declare class BoxIndex {
  #private;
  constructor(boxes: Boxes);
  /** A box with no width and no height asks what lies under a point. */
  query(box: Box): Hits;
}

/** A rectangle by its top left corner and its size. A `DOMRect` is one. */
export type Box =
  | {
      readonly left: number;
      readonly top: number;
      readonly width: number;
      readonly height: number;
    }
  | {
      readonly x: number;
      readonly y: number;
      readonly width: number;
      readonly height: number;
    };

/** A list of boxes, or one typed array with left, top, width and height of each in turn. */
export type Boxes =
  | ArrayLike<Box>
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array;

/** What counts as an overlap, as on a `field` line. Give one at most. */
export interface OverlapOptions {
  /** With `'overlap'`, boxes that only touch are a pair too. */
  readonly touching?: 'ok' | 'overlap' | undefined;
  /** Boxes may overlap this deep. */
  readonly tolerance?: number | undefined;
  /** Boxes that are nearer than this are a pair too. */
  readonly gap?: number | undefined;
  /** A pair shares at least this part of its union's area: above 0, and at most 1. */
  readonly iou?: number | undefined;
}

/** Gets the indexes of two boxes, the lower first. It may return `false` to stop the search. */
export type Visitor = (i: number, j: number) => unknown;

/** Every pair of boxes that overlap, as indexes `[i, j]` with `i < j`, in order. */
export declare function overlaps(boxes: Boxes, options?: OverlapOptions): [number, number][];

/** Visits each pair once, in no set order, and keeps no list. */
export declare function overlaps(boxes: Boxes, visit: Visitor): void;

export declare function overlaps(boxes: Boxes, options: OverlapOptions, visit: Visitor): void;
