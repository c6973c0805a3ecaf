import type { Progress, Search } from './verdict';

export interface RunOptions {
  /** How long the search may keep the thread before it calls `yieldThread`. */
  readonly sliceMs: number;
  /** Resolves once the thread has handled its other events. */
  readonly yieldThread: () => Promise<unknown>;
  /** Called before every slice. It cancels the search by throwing, as an `AbortSignal` does. */
  readonly throwIfCancelled?: () => void;
  /** Called after a slice, but at most once in every `reportMs`. */
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  readonly reportMs?: number;
}

/** Runs a search in time slices, so that its thread stays responsive.  */
export async function runSearch<Result>(
  search: Search<Result>,
  { sliceMs, yieldThread, throwIfCancelled, onProgress, reportMs = 0 }: RunOptions,
): Promise<Result> {
  let reportedAt = Date.now();
  for (;;) {
    throwIfCancelled?.();
    const sliceEnd = Date.now() + sliceMs;
    let step = search.next();
    while (!step.done && Date.now() < sliceEnd) step = search.next();
    if (step.done) return step.value;
    if (Date.now() - reportedAt >= reportMs) {
      reportedAt = Date.now();
      onProgress?.(step.value);
    }
    await yieldThread();
  }
}
