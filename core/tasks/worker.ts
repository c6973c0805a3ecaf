// The worker's side of the pool. A task takes plain data,and returns plain data.
import { runJob } from '../generator';
import { runSearch, study, type Progress, type Search } from '../solver';
import type { RoutesRequest } from './routes';

const TASKS = {
  study,
  generate: runJob,
  // It needs the parser and the readers, which the other tasks should not wait for.
  routes: async (request: RoutesRequest) => (await import('./routes')).checkRoutesOf(request),
};

/** Resolves after the thread has handled the messages that are waiting. */
export type NextTurn = () => Promise<void>;

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type OutputOf<Name extends TaskName> =
  ReturnType<(typeof TASKS)[Name]> extends Search<infer Output> | Promise<infer Output>
    ? Output
    : never;

/** A thread runs one task at a time, so messages need no ids. */
export type ToThread = { readonly name: TaskName; readonly input: unknown } | 'cancel';

/** Each task ends with one `output`, which is undefined if it was cancelled, or one `error`. */
export type FromThread =
  { readonly progress: Progress } | { readonly output: unknown } | { readonly error: unknown };

/** Returns the handler for the messages that a worker thread receives from the pool. */
export function serveTasks(
  post: (message: FromThread) => void,
  nextTurn: NextTurn,
): (message: ToThread) => void {
  let isCancelled = false;

  async function run(name: TaskName, input: unknown): Promise<void> {
    try {
      const work = TASKS[name](input as never);
      const output =
        work instanceof Promise
          ? await work
          : await runSearch<unknown>(work, {
              // A busy thread reads no messages, so it pauses this often to see whether it is cancelled.
              sliceMs: 15,
              yieldThread: nextTurn,
              throwIfCancelled() {
                if (isCancelled) throw new Error('The task was cancelled.');
              },
              onProgress: (progress) => post({ progress }),
              reportMs: 200,
            });
      post({ output });
    } catch (error) {
      post(isCancelled ? { output: undefined } : { error });
    }
  }

  return (message) => {
    isCancelled = message === 'cancel';
    if (message !== 'cancel') void run(message.name, message.input);
  };
}
