import type { Progress, Search } from '../solver';

/** Resolves after the thread has handled the messages and events that are waiting. */
export type NextTurn = () => Promise<void>;

/** Half a frame, so that a page stays smooth and a thread soon sees that it is cancelled. */
const MS_PER_SLICE = 8;

/** Runs a search in short slices, and reports its progress after each. Undefined if cancelled. */
export async function runSearch<Result>(
  search: Search<Result>,
  nextTurn: NextTurn,
  signal: { readonly aborted: boolean },
  onProgress?: (progress: Progress) => void,
): Promise<Result | undefined> {
  while (!signal.aborted) {
    const end = performance.now() + MS_PER_SLICE;
    let step = search.next();
    while (!step.done && performance.now() < end) step = search.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
    await nextTurn();
  }
  return undefined;
}
