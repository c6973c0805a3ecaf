import type { Progress } from '../../core/solver';
import type { SharedBatch, TaskReport } from './messages';
import type { TaskName } from './tasks';

/** Hears how far the task has come whose output is next in line. */
export type ProgressListener = (index: number, progress: Progress) => void;

/** Tasks of one name, whose outputs arrive in any order and are handed on in order. */
export class Batch {
  readonly shared: SharedBatch;
  private readonly arrived = new Map<number, unknown>();
  private nextInLine = 0;
  private failure: { readonly error: unknown } | undefined;
  private wake: (() => void) | undefined;

  constructor(
    id: number,
    name: TaskName,
    inputs: readonly unknown[],
    private readonly onProgress: ProgressListener | undefined,
  ) {
    this.shared = { id, name, inputs, taken: new Int32Array(new SharedArrayBuffer(4)) };
  }

  get hasTasksLeft(): boolean {
    return Atomics.load(this.shared.taken, 0) < this.shared.inputs.length;
  }

  receive(report: TaskReport): void {
    if ('output' in report) {
      this.arrived.set(report.index, report.output);
      this.wake?.();
    } else if (report.index === this.nextInLine) this.onProgress?.(report.index, report.progress);
  }

  fail(error: unknown): void {
    this.failure = { error };
    this.wake?.();
  }

  /** No thread starts another of its tasks. */
  withdraw(): void {
    Atomics.store(this.shared.taken, 0, this.shared.inputs.length);
  }

  async *outputs(): AsyncGenerator<unknown, void, void> {
    for (; this.nextInLine < this.shared.inputs.length; this.nextInLine++) {
      while (!this.arrived.has(this.nextInLine)) {
        if (this.failure) throw this.failure.error;
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
      yield this.arrived.get(this.nextInLine);
      this.arrived.delete(this.nextInLine);
    }
  }
}
