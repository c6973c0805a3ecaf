// A puzzle as plain data with no text positions in it, so that it can be posted to a worker and
// two puzzles can be compared for whether an edit changed them.
import type { Label } from '../syntax';

export type Rule = Slide['rule'];
export type Count = 'slides' | 'cells' | 'pieces' | 'pushes';

/** Top, right, bottom, left: the order of a cell's links in the adjacency table. */
export type Direction = 0 | 1 | 2 | 3;

/** A missing link. No cell has this index, however large the board. */
export const WALL = -1;

/** In cells. */
export const MAX_SIDE = 512;

/** The anchor of a piece that is off the board for good. */
export const GONE = -1;

/** The value in `Board.floor` of a cell with no floor mechanic. */
export const PLAIN = 0;

/** An opening in the board's edge, at one side of one cell. */
export interface Exit {
  readonly cell: number;
  readonly side: Direction;
  /** The only names and codes that pass. Without them, every piece does. */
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
  /** At most one for each side of a cell, in the order of the cells. None is behind a fence. */
  readonly exits: readonly Exit[];
}

export interface Piece {
  /**
   * Undefined for a `rect` with no name. Pieces share a label when it is a colour code; in a
   * `shift` field a name works as a code too.
   */
  readonly label: Label | undefined;
  /** The size of its bounding box. */
  readonly width: number;
  readonly height: number;
  /** What to add to its anchor to get each of its cells, ascending. */
  readonly offsets: readonly number[];
  /** `long` has been resolved. */
  readonly axis: 'x' | 'y' | 'both';
  /** Under `push`, how many others it can push. Without this it moves only when it is pushed. */
  readonly push?: number;
}

/** For each piece its anchor: the cell at the top left of its bounding box, or GONE. Never modified. */
export type Position = Int32Array;

/** What must hold of one cell. */
export type CellGoal =
  | { readonly cell: number; readonly holds: 'empty' | 'any-piece' }
  | { readonly cell: number; readonly holds: 'label'; readonly label: Label };

export type Goal =
  /** `goal NAME at X Y`: the piece's anchor is this cell. */
  | { readonly form: 'anchor'; readonly piece: number; readonly cell: number }
  /** A picture, or `goal CODE at X Y` or `goal * at X Y`. Cells that may hold anything are left out. */
  | { readonly form: 'cells'; readonly cells: readonly CellGoal[] }
  | { readonly form: 'match'; readonly length: number }
  /** Every piece with that label is gone, or none is. Undefined stands for `*`. */
  | { readonly form: 'gone'; readonly label: Label | undefined }
  | { readonly form: 'kept'; readonly label: Label | undefined };

export interface Puzzle {
  readonly rule: Rule;
  readonly count: Count;
  /** After each slide, matches of this length or more are gone. */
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
  /** Rotates the run through `cell`. A test that names a gone piece gives GONE, which is blocked. */
  | {
      readonly rule: 'shift';
      readonly cell: number;
      readonly direction: Direction;
      readonly cells: number;
    };
