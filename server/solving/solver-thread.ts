import { CancellationTokenSource } from 'vscode-jsonrpc';
import type { Progress } from '../../core/solver';
import type { Runtime, Thread } from '../runtime';
import { PROGRESS, type SearchRequest } from './searches';

/** A thread with nothing to do ends after this long, which gives its memory back. */
const IDLE_MS = 5000;

export interface SearchOptions {
  readonly signal: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Runs one search after another, off the server's thread. */
export class SolverThread {
  private thread: Thread | undefined;
  /** Why the thread died. */
  private failure: Error | undefined;
  private idleTimer: ReturnType<typeof setTimeout> | undefined;
  private lastInLine: Promise<unknown> = Promise.resolve();

  constructor(private readonly runtime: Runtime) {}

  /** Undefined if it is cancelled. Rejects if the thread dies; the next search gets a new one. */
  search<Input, Result>(
    request: SearchRequest<Input, Result>,
    input: Input,
    options: SearchOptions,
  ): Promise<Result | undefined> {
    const { signal } = options;
    const turn = this.lastInLine.then(() =>
      signal.aborted ? undefined : this.run(request, input, options),
    );
    this.lastInLine = turn.catch(() => undefined);
    // One that is cancelled need not wait for those ahead of it.
    return new Promise((resolve, reject) => {
      const giveUp = (): void => resolve(undefined);
      signal.addEventListener('abort', giveUp);
      void turn.then(resolve, reject).finally(() => signal.removeEventListener('abort', giveUp));
    });
  }

  /** Ends the thread. A search that is under way rejects. */
  stop(): void {
    const { thread } = this;
    clearTimeout(this.idleTimer);
    this.thread = undefined;
    thread?.connection.dispose();
    thread?.terminate();
  }

  private async run<Input, Result>(
    request: SearchRequest<Input, Result>,
    input: Input,
    { signal, onProgress }: SearchOptions,
  ): Promise<Result | undefined> {
    clearTimeout(this.idleTimer);
    const { connection } = (this.thread ??= this.start());
    const cancellation = new CancellationTokenSource();
    const cancel = (): void => cancellation.cancel();
    signal.addEventListener('abort', cancel);
    const reports = connection.onProgress(PROGRESS.type, PROGRESS.token, (it) => onProgress?.(it));
    try {
      return (
        (await connection.sendRequest(request, input as never, cancellation.token)) ?? undefined
      );
    } catch (error) {
      this.stop();
      throw this.failure ?? error;
    } finally {
      signal.removeEventListener('abort', cancel);
      reports.dispose();
      this.stopWhenIdle();
    }
  }

  private stopWhenIdle(): void {
    if (this.thread) this.idleTimer = setTimeout(() => this.stop(), IDLE_MS);
  }

  private start(): Thread {
    const thread = this.runtime.startThread();
    this.failure = undefined;
    void thread.died.then((cause) => {
      if (this.thread !== thread) return;
      this.failure = cause;
      this.stop();
    });
    thread.connection.listen();
    return thread;
  }
}
