import type { Puzzle } from '../../../core/puzzle/puzzle';
import { solve } from '../../../core/solver/solve';
import type { Verdict } from '../../../core/solver/verdict';
import type { Question } from '../puzzle/game/adviser';

/** Half a frame, so that pieces keep moving smoothly. */
const SLICE_MS = 8;

/** Solves on the page's own thread, between its frames. Null if it is aborted or out of memory. */
export async function solveInSlices(
  puzzle: Puzzle,
  { position, thorough }: Question,
  signal: AbortSignal,
): Promise<Verdict | null> {
  const start = position ? Int32Array.from(position) : puzzle.start;
  const search = solve({ ...puzzle, start }, thorough ? 'thorough' : 'quick');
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
