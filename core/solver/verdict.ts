import type { Position, Slide } from '../puzzle';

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

/** A computation that yields every few milliseconds. To cancel it, stop iterating. */
export type Search<Result> = Generator<Progress, Result, void>;

/** `quick` takes about a second, `thorough` at most a few minutes; a number counts positions. */
export type Limit = 'quick' | 'thorough' | number;

/** The result of exploring all positions. */
export type Analysis =
  | {
      readonly outcome: 'complete';
      readonly positions: number;
      /** The number of unsolvable positions. Without a goal, that is all of them. */
      readonly deadEnds: number;
      /** The solvable position that needs the most moves, if any is solvable. */
      readonly hardest: { readonly position: Position; readonly moves: number } | undefined;
    }
  /** There are at least this many positions. */
  | { readonly outcome: 'limit'; readonly positions: number };

/** Runs a search to its end, without a pause. */
export function finish<Result>(search: Search<Result>): Result {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
  }
}
