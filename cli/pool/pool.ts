// Runs searches on every core. The main thread is one of the pool, and starts the others only
// once it has been busy for a moment, so that a small job never pays for them.
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { Batch, type ProgressListener } from './batch';
import { takeTask, type TaskReport } from './messages';
import { startTask, type InputOf, type OutputOf, type TaskName } from './tasks';
import { threadCount } from './thread-count';

/** The main thread searches for so long before it looks after the others, and the output. */
const MS_PER_TURN = 15;

class Pool {
  private readonly threadCount = threadCount();
  private readonly workers: Worker[] = [];
  /** Those whose outputs are still wanted, by id, the oldest first. */
  private readonly batches = new Map<number, Batch>();
  private readonly posted = new WeakSet<Batch>();
  private nextId = 0;
  private isWorking = false;
  private msInTurn = 0;

  async *run(
    name: TaskName,
    inputs: readonly unknown[],
    onProgress: ProgressListener | undefined,
  ): AsyncGenerator<unknown, void, void> {
    const batch = new Batch(this.nextId++, name, inputs, onProgress);
    this.batches.set(batch.shared.id, batch);
    if (!this.isWorking) this.work().catch((error: unknown) => this.fail(error));
    try {
      yield* batch.outputs();
    } finally {
      batch.withdraw();
      this.batches.delete(batch.shared.id);
      // Idle threads must not keep the process alive.
      if (this.batches.size === 0) for (const worker of this.workers) worker.unref();
    }
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    for (const batch of this.batches.values()) {
      const { shared } = batch;
      for (let index = takeTask(shared); index !== undefined; index = takeTask(shared)) {
        await this.runHere(batch, index);
      }
    }
    this.isWorking = false;
  }

  private async runHere(batch: Batch, index: number): Promise<void> {
    const { id, name, inputs } = batch.shared;
    const search = startTask(name, inputs[index]);
    while (this.batches.has(id)) {
      const startedAt = performance.now();
      const step = search.next();
      this.msInTurn += performance.now() - startedAt;
      const news = step.done ? { output: step.value } : { progress: step.value };
      batch.receive({ batch: id, index, ...news });
      if (this.msInTurn >= MS_PER_TURN) await this.endTurn();
      if (step.done) return;
    }
  }

  private async endTurn(): Promise<void> {
    this.msInTurn = 0;
    const waiting = [...this.batches.values()].filter((it) => it.hasTasksLeft);
    const tasks = waiting.reduce((sum, { shared }) => sum + shared.inputs.length, 0);
    while (this.workers.length < Math.min(this.threadCount - 1, tasks)) this.startWorker();
    for (const batch of waiting.filter((it) => !this.posted.has(it))) {
      this.posted.add(batch);
      for (const worker of this.workers) {
        worker.ref();
        worker.postMessage(batch.shared);
      }
    }
    await setImmediate();
  }

  private startWorker(): void {
    const worker = new Worker(path.join(__dirname, 'cli-worker.js'), { execArgv: [] });
    worker.on('message', (report: TaskReport) => this.batches.get(report.batch)?.receive(report));
    worker.on('error', (error) => this.fail(error));
    this.workers.push(worker);
  }

  private fail(error: unknown): void {
    for (const batch of this.batches.values()) batch.fail(error);
  }
}

let pool: Pool | undefined;

/**
 * Runs a task for each input, and gives their outputs in the order of the inputs. The work starts
 * when the first is asked for. Calls that are under way at the same time share the threads.
 */
export function runTasks<Name extends TaskName>(
  name: Name,
  inputs: readonly InputOf<Name>[],
  onProgress?: ProgressListener,
): AsyncIterable<OutputOf<Name>> {
  pool ??= new Pool();
  return pool.run(name, inputs, onProgress) as AsyncIterable<OutputOf<Name>>;
}
