// What the server and the solver's thread post to each other.
import type { Puzzle } from '../../core/puzzle/puzzle';
import type { Limit, Progress, Verdict } from '../../core/solver/verdict';

export interface Job {
  readonly puzzle: Puzzle;
  readonly limit: Limit;
  /** Shared memory, as a busy thread reads no messages. The server sets it to 1 to cancel. */
  readonly cancelled: Int32Array;
}

/** A job gets any number of `progress` reports, and then one of the others. */
export type Report =
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'verdict'; readonly verdict: Verdict }
  | { readonly kind: 'cancelled' };
