import type { Puzzle } from '../../../core/puzzle';
import { runSearch, solve, type Search, type Verdict } from '../../../core/solver';
import type { Question } from './game/verdict-cache';

/** Half a frame, so that pieces keep moving smoothly. */
const SLICE_MS = 8;

/**
 * Runs a search on the page's thread, between frames. Returns null if it is aborted or runs out of
 * memory.
 */
export async function inSlices<Result>(
  search: Search<Result>,
  signal: AbortSignal,
): Promise<Result | null> {
  try {
    const yieldThread = (): Promise<void> => new Promise((resume) => setTimeout(resume));
    // The page renders the move that prompted this search first.
    await yieldThread();
    return await runSearch(search, {
      sliceMs: SLICE_MS,
      yieldThread,
      throwIfCancelled: () => signal.throwIfAborted(),
    });
  } catch (error) {
    if (signal.aborted || error instanceof RangeError) return null;
    throw error;
  }
}

export function solveInSlices(
  puzzle: Puzzle,
  { position, thorough }: Question,
  signal: AbortSignal,
): Promise<Verdict | null> {
  const start = position ? Int32Array.from(position) : puzzle.start;
  return inSlices(solve({ ...puzzle, start }, thorough ? 'thorough' : 'quick'), signal);
}
