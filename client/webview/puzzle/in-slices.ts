import type { Puzzle } from '../../../core/puzzle';
import { solve, type Search, type Verdict } from '../../../core/solver';
import type { Question } from './game/adviser';

/** Half a frame, so that pieces keep moving smoothly. */
const SLICE_MS = 8;

/** Searches on the page's own thread, between its frames. Null if it is aborted or out of memory. */
export async function inSlices<Result>(
  search: Search<Result>,
  signal: AbortSignal,
): Promise<Result | null> {
  try {
    for (;;) {
      await new Promise((resume) => setTimeout(resume));
      if (signal.aborted) return null;
      for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
        const step = search.next();
        if (step.done) return step.value;
      }
    }
  } catch (error) {
    if (error instanceof RangeError) return null;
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
