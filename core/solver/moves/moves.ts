import type { Slide } from '../../puzzle';

/** What `next` returns when there are no more moves. */
export const DONE = -1;

/**
 * Lists the positions that are one move away, as `count=` defines a move. They come one at a time,
 * because a large board can have millions and the search must be able to pause.
 */
export interface Moves {
  /** The buffer that the offsets from `next` point into. */
  readonly keys: Int32Array;
  /** Whether the last move was a step that `count=pushes` does not count. */
  readonly isFree?: boolean;
  /** Starts listing the moves of the position with this key. */
  from(keys: Int32Array, at: number): void;
  /** Returns the offset in `keys` of the next position, or DONE. */
  next(): number;
}

export interface TraceableMoves extends Moves {
  /** Returns the slides of the last move. Keys do not identify pieces, so `piece` holds a slot. */
  slides(): readonly Slide[];
}
