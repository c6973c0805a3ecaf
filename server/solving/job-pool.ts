import type { Job, JobResult } from '../../core/generator';
import type { Runtime } from '../runtime';
import { RUN_JOB } from './searches';
import { SolverThread } from './solver-thread';

/** Runs the generator's jobs on every core. */
export class JobPool {
  private readonly threads: readonly SolverThread[];
  private readonly stopping = new AbortController();

  constructor(
    runtime: Runtime,
    private readonly cancel: AbortSignal,
  ) {
    // A thread starts with its first job.
    this.threads = Array.from({ length: runtime.cores }, () => new SolverThread(runtime));
  }

  /** The results in the order of the jobs. They end early on a cancel. */
  async *run(jobs: readonly Job[]): AsyncGenerator<JobResult> {
    const free = [...this.threads];
    const waiting: ((thread: SolverThread) => void)[] = [];
    const results = jobs.map(async (job) => {
      const thread = free.pop() ?? (await new Promise<SolverThread>((take) => waiting.push(take)));
      const signal = AbortSignal.any([this.cancel, this.stopping.signal]);
      return thread.search(RUN_JOB, job, { signal }).finally(() => waiting.shift()?.(thread));
    });
    // The first failure is thrown below, and those after it are no news.
    void Promise.allSettled(results);
    for (const pending of results) {
      const result = await pending;
      if (result === undefined) return;
      yield result;
    }
  }

  stop(): void {
    this.stopping.abort();
    for (const thread of this.threads) thread.stop();
  }
}
