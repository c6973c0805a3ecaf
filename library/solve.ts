import type { Puzzle } from '../core/puzzle';
import { runSearch, solve as search } from '../core/solver';
import { puzzleOf, type Field } from './fields';
import { STATES, type Game } from './game';
import { checkKeys } from './known-keys';
import { publicSlide, type Slide } from './slides';

// Node and browsers both have it, but share no types.
declare function setTimeout(callback: () => void): unknown;

/** `'limit'` means that the search stopped, and says nothing of whether there is a solution. */
export type Verdict =
  | {
      readonly outcome: 'solved';
      /** The fewest there can be, as the puzzle's `count=` counts them. */
      readonly moves: number;
      readonly solution: Slide[];
    }
  | { readonly outcome: 'unsolvable'; readonly moves?: undefined; readonly solution?: undefined }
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
  readonly signal?: { throwIfAborted(): void } | undefined;
}

/** Short enough for a page to answer, and long beside the 4 ms that a browser's timer may take. */
const MS_BETWEEN_PAUSES = 25;

/**
 * Finds a shortest solution from a puzzle's start, or from where a game stands. It runs on the
 * caller's thread, and pauses often. It rejects unless given a valid puzzle with a goal.
 */
export async function solve(from: Field | Game, options: SolveOptions = {}): Promise<Verdict> {
  checkKeys('The options', options, ['limit', 'onProgress', 'signal']);
  const { limit, onProgress, signal } = options;
  if (limit !== undefined && !(Number.isInteger(limit) && limit >= 1)) {
    throw new RangeError(`limit must be a whole number from 1, but is ${limit}.`);
  }
  const puzzle = startOf(from);
  if (puzzle.goals.length === 0) throw new Error('This puzzle has no goal to solve.');

  const verdict = await runSearch(search(puzzle, limit ?? 'thorough'), {
    sliceMs: MS_BETWEEN_PAUSES,
    yieldThread: () => new Promise<void>((resume) => setTimeout(resume)),
    throwIfCancelled: () => signal?.throwIfAborted(),
    onProgress,
  });
  if (verdict.outcome !== 'solved') return verdict;
  return { ...verdict, solution: verdict.solution.map(publicSlide) };
}

function startOf(from: Field | Game): Puzzle {
  const state = STATES.get(from);
  return state ? { ...state.puzzle, start: state.position.slice() } : puzzleOf(from as Field);
}
