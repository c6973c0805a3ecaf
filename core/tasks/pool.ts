import type { Progress } from '../solver';
import type { FromThread, InputOf, OutputOf, TaskName, ToThread } from './worker';

/** An idle thread ends after this long, which frees its memory. */
const IDLE_MS = 5000;

/** A worker thread that runs `serveTasks`. */
export interface Thread {
  post(message: ToThread): void;
  terminate(): void;
}

/** If the thread dies, `receive` gets the cause as an `error`. */
export type StartThread = (receive: (message: FromThread) => void) => Thread;

export interface TaskOptions {
  /** The task is cancelled when any of these aborts. */
  readonly signals?: readonly AbortSignal[];
  readonly onProgress?: (progress: Progress) => void;
}

interface Task extends TaskOptions {
  readonly message: ToThread;
  readonly resolve: (output: unknown) => void;
  readonly reject: (error: unknown) => void;
}

interface Worker {
  readonly thread: Thread;
  task?: Task;
  idleTimer?: ReturnType<typeof setTimeout>;
}

/** Runs searches on worker threads, first come first served. Threads start when they are needed. */
export class TaskPool {
  private readonly workers = new Set<Worker>();
  private readonly waiting = new Set<Task>();

  constructor(
    private readonly startThread: StartThread,
    private readonly size: number,
  ) {}

  /** Resolves with undefined as soon as the task is cancelled. Rejects if its thread dies. */
  async run<Name extends TaskName>(
    name: Name,
    input: InputOf<Name>,
    options: TaskOptions = {},
  ): Promise<OutputOf<Name> | undefined> {
    const { signals = [] } = options;
    if (signals.some(({ aborted }) => aborted)) return undefined;
    const { task, output } = this.add({ name, input }, options);
    const cancel = (): void => this.cancel(task);
    for (const signal of signals) signal.addEventListener('abort', cancel);
    try {
      return (await output) as OutputOf<Name> | undefined;
    } finally {
      for (const signal of signals) signal.removeEventListener('abort', cancel);
    }
  }

  /**
   * Runs a task for each input, and yields the outputs in that order, until the pool is stopped.
   * Progress is reported only for the task whose output is next.
   */
  async *runAll<Name extends TaskName>(
    name: Name,
    inputs: readonly InputOf<Name>[],
    onProgress?: (index: number, progress: Progress) => void,
  ): AsyncGenerator<OutputOf<Name>, void, void> {
    let next = 0;
    const pending = new Set(
      inputs.map((input, index) =>
        this.add(
          { name, input },
          { onProgress: (it) => index === next && onProgress?.(index, it) },
        ),
      ),
    );
    // Only the first failure is thrown.
    for (const { output } of pending) output.catch(() => undefined);
    try {
      for (const entry of pending) {
        const output = await entry.output;
        if (output === undefined) return;
        pending.delete(entry);
        next++;
        yield output as OutputOf<Name>;
      }
    } finally {
      for (const { task } of pending) this.cancel(task);
    }
  }

  /** Cancels every task and ends every thread. The pool can be used again. */
  stop(): void {
    for (const task of this.waiting) this.cancel(task);
    for (const worker of this.workers) {
      worker.task?.resolve(undefined);
      this.end(worker);
    }
  }

  private add(message: ToThread, options: TaskOptions): { task: Task; output: Promise<unknown> } {
    let task!: Task;
    const output = new Promise((resolve, reject) => {
      task = { ...options, message, resolve, reject };
    });
    this.waiting.add(task);
    this.dispatch();
    return { task, output };
  }

  private cancel(task: Task): void {
    task.resolve(undefined);
    if (this.waiting.delete(task)) return;
    for (const worker of this.workers) if (worker.task === task) worker.thread.post('cancel');
  }

  private dispatch(): void {
    for (const task of this.waiting) {
      const idle = [...this.workers].find((it) => !it.task);
      if (!idle && this.workers.size === this.size) return;
      this.waiting.delete(task);
      try {
        const worker = idle ?? this.start();
        worker.thread.post(task.message);
        clearTimeout(worker.idleTimer);
        worker.task = task;
      } catch (error) {
        task.reject(error);
      }
    }
  }

  private start(): Worker {
    const worker: Worker = { thread: this.startThread((it) => this.receive(worker, it)) };
    this.workers.add(worker);
    return worker;
  }

  private receive(worker: Worker, message: FromThread): void {
    if (!this.workers.has(worker)) return;
    const { task } = worker;
    if ('progress' in message) return task?.onProgress?.(message.progress);
    worker.task = undefined;
    if ('error' in message) {
      task?.reject(message.error);
      this.end(worker);
    } else {
      task?.resolve(message.output);
      worker.idleTimer = setTimeout(() => this.end(worker), IDLE_MS);
    }
    this.dispatch();
  }

  private end(worker: Worker): void {
    clearTimeout(worker.idleTimer);
    this.workers.delete(worker);
    worker.thread.terminate();
  }
}
