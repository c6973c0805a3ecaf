import type { Slide } from '../../puzzle';

/** What `next` answers when no move is left. */
export const DONE = -1;

/**
 * Lists the positions that are one move away, where `count=` says what a move is. They come one
 * at a time, because a large board can have millions and the search must be able to pause.
 */
export interface Moves {
  /** Holds the key that `next` has just pointed to. */
  readonly keys: Int32Array;
  /** Whether that move was no move at all, but a step that `count=pushes` lets go uncounted. */
  readonly isFree?: boolean;
  /** Starts over, from the position with this key. */
  from(keys: Int32Array, at: number): void;
  /** Where in `keys` the next position is, or DONE. */
  next(): number;
}

export interface TraceableMoves extends Moves {
  /** The slides of the move that `next` has just made. A key names no piece, so `piece` is a slot. */
  slides(): readonly Slide[];
}
