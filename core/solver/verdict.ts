import type { Slide } from '../puzzle/puzzle';

/** A union, so that a caller cannot mistake "gave up" for "impossible". */
export type Verdict =
  | { readonly outcome: 'solved'; readonly moves: number; readonly solution: readonly Slide[] }
  | { readonly outcome: 'unsolvable' }
  | { readonly outcome: 'limit'; readonly atLeast: number };

export interface Progress {
  /** How many positions have been searched, out of at most `limit`. */
  readonly positions: number;
  readonly limit: number;
  /** The lower bound proved so far. */
  readonly atLeast: number;
}

/** A computation that pauses every few milliseconds. Drop it to cancel it. */
export type Search<Result> = Generator<Progress, Result, void>;

/** `quick` takes about a second, `thorough` at most a few minutes; a number counts positions. */
export type Limit = 'quick' | 'thorough' | number;
