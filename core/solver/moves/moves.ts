import type { Direction, Slide } from '../../puzzle/puzzle';

/** What `next` answers when no move is left. */
export const DONE = -1;

/**
 * Lists the positions that are one move away, where `count=` says what a move is. They come one
 * at a time, because a large board can have millions and the search must be able to pause.
 */
export interface Moves {
  /** Holds the key that `next` has just pointed to. */
  readonly keys: Int32Array;
  /** Starts over, from the position with this key. */
  from(keys: Int32Array, at: number): void;
  /** Where in `keys` the next position is, or DONE. */
  next(): number;
}

/** A slide of whichever piece of a slot's kind stands on `anchor`, since a key does not say. */
export interface PieceSlide {
  readonly slot: number;
  readonly anchor: number;
  readonly direction: Direction;
  readonly cells: number;
}

export type BoardSlide = Extract<Slide, { rule: 'tilt' | 'shift' }>;

export interface TraceableMoves extends Moves {
  /** The slides of the move that `next` has just made. */
  slides(): readonly (PieceSlide | BoardSlide)[];
}
