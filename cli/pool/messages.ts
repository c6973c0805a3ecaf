// What the pool and its threads post to each other.
import type { Progress } from '../../core/solver';
import type { TaskName } from './tasks';

/** Every thread gets every batch, and takes its tasks one at a time, so none of them sits idle. */
export interface SharedBatch {
  readonly id: number;
  readonly name: TaskName;
  readonly inputs: readonly unknown[];
  /** How many tasks have been taken, in memory that all threads share. */
  readonly taken: Int32Array;
}

/** The index of a task that no other thread will run, if one is left. */
export function takeTask({ inputs, taken }: SharedBatch): number | undefined {
  const index = Atomics.add(taken, 0, 1);
  return index < inputs.length ? index : undefined;
}

export type TaskReport = { readonly batch: number; readonly index: number } & (
  { readonly progress: Progress } | { readonly output: unknown }
);
