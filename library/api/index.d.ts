// Made by `npm run api`. It lists the public API.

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

/** Gets the indexes of two boxes. It may return `false` to stop the search. */
export type Visitor = (i: number, j: number) => unknown;

/** Returns every pair of boxes that overlap, as indexes `[i, j]` with `i < j`, in order. */
export declare function overlaps(boxes: Boxes, options?: OverlapOptions): [number, number][];

/** Visits each pair once, the lower index first, in no set order, and builds no list. */
export declare function overlaps(boxes: Boxes, visit: Visitor): void;

export declare function overlaps(boxes: Boxes, options: OverlapOptions, visit: Visitor): void;

/** Returns every `[i, j]` for which box `i` of `a` overlaps box `j` of `b`, in order. */
export declare function overlapsBetween(
  a: Boxes,
  b: Boxes,
  options?: OverlapOptions,
): [number, number][];

/** Visits each pair once, in no set order, and builds no list. */
export declare function overlapsBetween(a: Boxes, b: Boxes, visit: Visitor): void;

export declare function overlapsBetween(
  a: Boxes,
  b: Boxes,
  options: OverlapOptions,
  visit: Visitor,
): void;

/** The indexes of the boxes that a query meets, ascending. */
export interface Hits {
  overlaps: number[];
  /** These share only an edge or a corner with it. */
  touches: number[];
}

/** Gets a box's index, and whether it overlaps or only touches. It may return `false` to stop. */
export type QueryVisitor = (index: number, overlaps: boolean) => unknown;

/** The first box that a moving box runs into. */
export interface SweepHit {
  index: number;
  /** The part of the move, from 0 to 1, that is free. */
  time: number;
  /** The side of the indexed box that is hit. */
  side: 'left' | 'top' | 'right' | 'bottom';
}

/** Answers questions about a fixed set of boxes. It copies them, so later changes do not show. */
export declare class BoxIndex {
  #private;
  constructor(boxes: Boxes, options?: never);
  /** Returns the boxes that `box` meets. One with no width and no height is a point. */
  query(box: Box): Hits;
  /** Visits the same boxes, in no set order, and builds no lists. */
  query(box: Box, visit: QueryVisitor): void;
  /**
   * Returns the first box that `box` would overlap as it moves by `dx` and `dy`, or null. Sliding
   * along an edge is not a hit. A box that it overlaps already is hit at time 0, on the nearest side.
   */
  sweep(box: Box, dx: number, dy: number, options?: never): SweepHit | null;
  /** Returns the indexes of the `count` boxes nearest to `box` in a straight line, nearest first. */
  nearest(box: Box, count?: number, options?: never): number[];
}

/** Each replaces what the text says, as the command's flag of that name does. */
export interface ParseOptions extends OverlapOptions {
  /** How far inside its field a rectangle must stay. Below 0 it allows an overhang. */
  readonly margin?: number | undefined;
  /** Numbers for the `let` lines of these names. */
  readonly set?: Readonly<Record<string, number>> | undefined;
}

/** Returns the diagnostics of `.rects` text, except those that need the solver. */
export declare function check(text: string, options?: ParseOptions): Diagnostic[];

/** Reads `.rects` text. Its errors become diagnostics, and are never thrown. */
export declare function parse(text: string, options?: ParseOptions): Parsed;

/** As in `rects check --format json`. Lines and columns count from 1, and the end is exclusive. */
export interface Diagnostic {
  /** Such as `'overlap'`. Later versions may add codes. */
  readonly code: string;
  readonly severity: 'error' | 'warning' | 'information' | 'hint';
  readonly message: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export type Field = LayoutField | PuzzleField;

export interface LayoutField {
  readonly kind: 'layout';
  /** Fields are numbered from 0. */
  readonly number: number;
  readonly name: string | null;
  readonly width: number | null;
  readonly height: number | null;
  readonly diagnostics: readonly Diagnostic[];
  /** A rectangle whose line has an error is left out. */
  readonly rects: readonly Rect[];
  /** The reported pairs, in order. With `all`, also those that an `allow` covers. */
  pairs(options?: { readonly all?: boolean | undefined }): Pair[];
  /** The result of each `route` line, in order. */
  routes(): Route[];
}

export interface Rect {
  readonly number: number;
  readonly name: string | null;
  readonly layer: string | null;
  readonly tags: readonly string[];
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The number of the rectangle that it is in. */
  readonly parent?: number | undefined;
  readonly color?: string | undefined;
  /** Absent for an upright rectangle. Otherwise `left`, `top`, `width` and `height` are its bounding box. */
  readonly shape?: 'polygon' | 'line' | 'point' | undefined;
  /** The corners of that shape. A polygon is closed, and filled by the even-odd rule. */
  readonly outline?:
    | readonly {
        readonly x: number;
        readonly y: number;
      }[]
    | undefined;
}

/** Two rectangles that overlap, or are too close. */
export interface Pair {
  /** The two rectangles' numbers, the lower first. */
  readonly numbers: [number, number];
  readonly names: [string | null, string | null];
  /** Their lines in the file, from 1. */
  readonly lines: [number, number];
  /** The box around what they share, which is flat if they only touch. Null if they are apart. */
  readonly shared: {
    left: number;
    top: number;
    width: number;
    height: number;
  } | null;
  /** The shared area as a part of their union's. */
  readonly iou: number;
}

export interface PuzzleField {
  readonly kind: 'puzzle';
  /** Fields are numbered from 0. */
  readonly number: number;
  readonly name: string | null;
  readonly width: number | null;
  readonly height: number | null;
  readonly diagnostics: readonly Diagnostic[];
  /** Null if the field has an error outside its tests. */
  readonly puzzle: Puzzle | null;
}

/** As in `rects export --to json`. Cell `y * width + x` is at X, Y. */
export interface Puzzle {
  /** The rule of sliding, such as `'step'`. Later versions may add rules. */
  readonly slide: string;
  readonly count: string;
  readonly par: number | null;
  readonly clear?: number | undefined;
  /** For each cell, the name or colour code of the piece that starts on it. */
  readonly cells: readonly (string | number | null)[];
  /** For each cell, where a step up, right, down and left leads. */
  readonly adjacency: readonly (readonly (number | null)[])[];
  readonly walls: readonly number[];
  readonly holes?: readonly number[] | undefined;
  readonly stops?: readonly number[] | undefined;
  readonly exits?:
    | readonly {
        readonly cell: number;
        readonly side: string;
      }[]
    | undefined;
  readonly pieces: readonly {
    readonly label: string | number | null;
    readonly axis: 'x' | 'y' | 'both';
    /** At the start. */
    readonly cells: readonly number[];
    readonly color?: string | undefined;
    readonly push?: number | undefined;
  }[];
  readonly goals: readonly {
    readonly kind: string;
    readonly piece?: number | undefined;
    readonly cell?: number | undefined;
    readonly label?: string | number | null | undefined;
    readonly length?: number | undefined;
  }[];
}

export interface Parsed {
  readonly fields: readonly Field[];
  /** The diagnostics of the whole file. */
  readonly diagnostics: readonly Diagnostic[];
}

/** One slide. It has only the keys that the puzzle's rule of sliding needs. */
export interface Slide<Piece = number> {
  readonly direction: 'up' | 'right' | 'down' | 'left';
  /** Under `step`, `glide` and `push`: the piece's index in `pieces`. */
  readonly piece?: Piece;
  /** Under `shift`: any cell of the run that turns. Cell `y * width + x` is at X, Y. */
  readonly cell?: number;
  /** Under `step`, `push` and `shift`: how far. The default is 1. */
  readonly cells?: number;
}

/** Plays a puzzle by the same rules as the editor. */
export declare class Game {
  #private;
  /** Throws if the field is not a puzzle, or has an error outside its tests. */
  constructor(field: Field);
  /** Whether all goals hold. A puzzle with no goal is never solved. */
  get solved(): boolean;
  /** The moves so far, as the puzzle's `count=` counts them. */
  get moves(): number;
  /** For each piece, the cells that it covers now: none if it is gone. */
  get pieces(): number[][];
  /** The index of the piece that covers a cell now, if any does. */
  pieceAt(cell: number): number | undefined;
  /** Makes a slide in full, or returns false if it is blocked. `piece` may also be a name. */
  slide(slide: Slide<number | string>): boolean;
  /** Undoes the last slide, or returns false if there is none. */
  undo(): boolean;
  /** Every slide that is not blocked now. */
  legalSlides(): Slide[];
}

/** `'limit'` means that the search stopped, and says nothing of whether there is a solution. */
export type Verdict =
  | {
      readonly outcome: 'solved';
      /** The fewest there can be, as the puzzle's `count=` counts them. */
      readonly moves: number;
      readonly solution: Slide[];
    }
  | {
      readonly outcome: 'unsolvable';
      readonly moves?: undefined;
      readonly solution?: undefined;
    }
  | {
      readonly outcome: 'limit';
      /** No solution has fewer moves. */
      readonly atLeast: number;
      readonly moves?: undefined;
      readonly solution?: undefined;
    };

export interface Progress {
  /** How many have been searched, out of at most `limit`. */
  readonly positions: number;
  readonly limit: number;
  /** No solution has fewer moves. */
  readonly atLeast: number;
}

export interface SolveOptions {
  /** As `--limit`. The default is that of `rects solve`. */
  readonly limit?: number | undefined;
  /** Called whenever the search pauses. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** An `AbortSignal`. Once it is aborted, the promise is rejected with its reason. */
  readonly signal?:
    | {
        throwIfAborted(): void;
      }
    | undefined;
}

/**
 * Finds a shortest solution from a puzzle's start, or from where a game stands. It runs on the
 * caller's thread, and pauses often. It rejects unless given a valid puzzle with a goal.
 */
export declare function solve(from: Field | Game, options?: SolveOptions): Promise<Verdict>;

/** The picture of `rects export --to svg`, with the field's diagnostics drawn in it. */
export declare function toSvg(field: Field): string;

/** The result of one `route` line. */
export interface Route {
  /** Such as `'sofa into study'`. */
  readonly title: string;
  readonly passes: boolean;
  readonly message: string;
  /** One for each mover and target. */
  readonly trips: readonly Trip[];
}

export interface Trip {
  /** A rectangle's number. */
  readonly mover: number;
  /** Null if the mover cannot start, or the search stopped at its limit. */
  readonly target: number | null;
  /** `unproved` is a way that should be blocked, and is closed only by shapes' bounding boxes. */
  readonly outcome:
    'reached' | 'blocked' | 'unproved' | 'too-large' | 'collides' | 'no-area' | 'limit';
  readonly passes: boolean;
  /** Horizontal plus vertical travel, if the target is reached. */
  readonly length: number | null;
  /** The mover's box at the start, at each corner and at the end. A turn is two with one centre. */
  readonly corners: readonly RouteBox[];
  /** Null unless the way is blocked, and a smaller mover would get through. */
  readonly bottleneck: Bottleneck | null;
}

export interface RouteBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Bottleneck {
  /** How much smaller the mover would have to be, in both width and height. */
  readonly missing: number;
  /** The place that would open last. */
  readonly opening: {
    /** Rectangles' numbers, or null for tiles and the field's edge. */
    readonly between: readonly (number | null)[];
    readonly box: RouteBox;
    readonly width: number;
    readonly needed: number;
  } | null;
}
