// A puzzle as plain data without text positions, so that it can be posted to a worker, and compared
// with its version before an edit.
import type { Label } from '../syntax';

export type Rule = Slide['rule'];
export type Count = 'slides' | 'cells' | 'pieces' | 'pushes';

/** Top, right, bottom, left: the order of a cell's links in the adjacency table. */
export type Direction = 0 | 1 | 2 | 3;

/** Marks a missing link in the adjacency table. */
export const WALL = -1;

/** In cells. */
export const MAX_SIDE = 512;

/** The anchor of a piece that has been removed from the board. */
export const GONE = -1;

/** The value in `Board.floor` of a cell with no floor mechanic. */
export const PLAIN = 0;

/** An opening in the board's edge, at one side of one cell. */
export interface Exit {
  readonly cell: number;
  readonly side: Direction;
  /** The names and codes that may pass. If undefined, every piece may. */
  readonly labels?: readonly Label[];
}

/** Cell `y * width + x` is at X, Y. */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** 1 for each wall cell. */
  readonly walls: Uint8Array;
  /** `adjacency[4 * cell + direction]` is the neighbour that way, or WALL. */
  readonly adjacency: Int32Array;
  /** For each cell, PLAIN or the `value` of a floor mechanic. */
  readonly floor: Uint8Array;
  /** Sorted by cell, with at most one for each side. Exits behind a fence are left out. */
  readonly exits: readonly Exit[];
}

export interface Piece {
  /**
   * Undefined for a `rect` with no name. Pieces share a label if it is a colour code (see
   * `isCode`).
   */
  readonly label: Label | undefined;
  /** The size of its bounding box. */
  readonly width: number;
  readonly height: number;
  /** The offset of each of its cells from its anchor, in ascending order. */
  readonly offsets: readonly number[];
  /** `axis=long` has already been resolved to one of these. */
  readonly axis: 'x' | 'y' | 'both';
  /**
   * How many pieces it can push at once. Under `slide=push`, a piece without this can only be
   * pushed.
   */
  readonly push?: number;
}

/**
 * The anchor of each piece (the top left cell of its bounding box), or GONE. Treated as immutable.
 */
export type Position = Int32Array;

/** A goal's requirement for one cell. */
export type CellGoal =
  | { readonly cell: number; readonly holds: 'empty' | 'any-piece' }
  | { readonly cell: number; readonly holds: 'label'; readonly label: Label };

export type Goal =
  /** `goal NAME at X Y`: the piece's anchor is this cell. */
  | { readonly form: 'anchor'; readonly piece: number; readonly cell: number }
  /** A picture, or `goal CODE at X Y` or `goal * at X Y`. Cells that may hold anything are left out. */
  | { readonly form: 'cells'; readonly cells: readonly CellGoal[] }
  | { readonly form: 'match'; readonly length: number }
  /** All pieces with the label must be gone, or all must remain. Undefined means `*`. */
  | { readonly form: 'gone'; readonly label: Label | undefined }
  | { readonly form: 'kept'; readonly label: Label | undefined };

export interface Puzzle {
  readonly rule: Rule;
  readonly count: Count;
  /** Matches of at least this length are removed after each slide. */
  readonly clear?: number;
  readonly board: Board;
  readonly pieces: readonly Piece[];
  readonly start: Position;
  readonly goals: readonly Goal[];
}

export type Slide =
  | {
      readonly rule: 'step';
      readonly piece: number;
      readonly direction: Direction;
      readonly cells: number;
    }
  | {
      readonly rule: 'push';
      readonly piece: number;
      readonly direction: Direction;
      readonly cells: number;
    }
  | { readonly rule: 'glide'; readonly piece: number; readonly direction: Direction }
  | { readonly rule: 'tilt'; readonly direction: Direction }
  /**
   * Rotates the run through `cell`. If a test names a gone piece, `cell` is GONE and the slide is
   * blocked.
   */
  | {
      readonly rule: 'shift';
      readonly cell: number;
      readonly direction: Direction;
      readonly cells: number;
    };
