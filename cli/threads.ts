// The command's worker threads, which all of its searches share.
import { availableParallelism, totalmem } from 'node:os';
import type { Progress } from '../core/solver';
import { TaskPool, type InputOf, type OutputOf, type TaskName } from '../core/tasks';
import { nodeThreads } from '../node/threads';
import { CannotRun } from './exit';

/** The most memory that one search may take. */
const BYTES_PER_THREAD = 2e9;

let pool: TaskPool | undefined;
let activeCalls = 0;

/** Runs a task for each input on every core, and yields the outputs in the order of the inputs. */
export async function* runTasks<Name extends TaskName>(
  name: Name,
  inputs: readonly InputOf<Name>[],
  onProgress?: (index: number, progress: Progress) => void,
): AsyncGenerator<OutputOf<Name>, void, void> {
  pool ??= new TaskPool(nodeThreads(__dirname), threadCount());
  activeCalls++;
  try {
    yield* pool.runAll(name, inputs, onProgress);
  } finally {
    activeCalls--;
    // Idle threads would keep the process alive. A call that follows at once still reuses them.
    setTimeout(() => activeCalls === 0 && pool?.stop(), 10);
  }
}

function threadCount(): number {
  const wanted = process.env.RECTS_THREADS;
  if (wanted) {
    if (/^[1-9]\d{0,2}$/.test(wanted)) return Number(wanted);
    throw new CannotRun('RECTS_THREADS must be a whole number from 1 to 999.');
  }
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_PER_THREAD)));
}
