import { Worker } from 'node:worker_threads';
import type { Puzzle } from '../../core/puzzle/puzzle';
import type { Limit, Progress, Verdict } from '../../core/solver/verdict';
import type { Job, Report } from './job';

/** A thread with nothing to do ends after this long, which gives its memory back. */
const IDLE_MS = 5000;

export interface SolveOrder {
  readonly puzzle: Puzzle;
  readonly limit: Limit;
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Solves one puzzle after another off the server's thread. It never keeps the process alive. */
export class SolverThread {
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private lastInLine: Promise<unknown> = Promise.resolve();

  constructor(private readonly script: string) {}

  /** Undefined if it is cancelled. Rejects if the thread dies; the next order gets a new one. */
  solve(order: SolveOrder): Promise<Verdict | undefined> {
    const turn = this.lastInLine.then(() => (order.signal.aborted ? undefined : this.run(order)));
    this.lastInLine = turn.catch(() => undefined);
    // One that is cancelled need not wait for those ahead of it.
    return new Promise((resolve, reject) => {
      order.signal.addEventListener('abort', () => resolve(undefined), { once: true });
      turn.then(resolve, reject);
    });
  }

  private async run({
    puzzle,
    limit,
    signal,
    onProgress,
  }: SolveOrder): Promise<Verdict | undefined> {
    clearTimeout(this.idleTimer);
    const worker = (this.worker ??= this.start());
    const job: Job = { puzzle, limit, cancelled: new Int32Array(new SharedArrayBuffer(4)) };
    signal.addEventListener('abort', () => Atomics.store(job.cancelled, 0, 1), { once: true });
    try {
      return await verdictFrom(worker, job, onProgress);
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      this.idleTimer = setTimeout(() => this.stop(), IDLE_MS).unref();
    }
  }

  private start(): Worker {
    // Its output must not land in the protocol's stream, nor may it open the server's debug port.
    const worker = new Worker(this.script, { stdout: true, execArgv: [] });
    // Without a listener, an error between two jobs would end the server.
    worker.on('error', () => {
      if (this.worker === worker) this.worker = undefined;
    });
    return worker;
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}

function verdictFrom(
  worker: Worker,
  job: Job,
  onProgress: SolveOrder['onProgress'],
): Promise<Verdict | undefined> {
  return new Promise((resolve, reject) => {
    const onExit = (code: number): void => reject(new Error(`its thread ended with code ${code}`));
    const onReport = (report: Report): void => {
      if (report.kind === 'progress') {
        onProgress?.(report.progress);
        return;
      }
      worker.off('message', onReport).off('error', reject).off('exit', onExit);
      resolve(report.kind === 'verdict' ? report.verdict : undefined);
    };
    worker.on('message', onReport).on('error', reject).on('exit', onExit);
    // After the listeners, as one for messages would hold the process open again.
    worker.unref();
    worker.postMessage(job);
  });
}
