// The worker's side of the pool. A task takes plain data, pauses often, and returns plain data.
import { runJob } from '../generator';
import { study, type Progress, type Search } from '../solver';
import { runSearch, type NextTurn } from './run-search';

const TASKS = { study, generate: runJob };

const MS_BETWEEN_REPORTS = 200;

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type OutputOf<Name extends TaskName> =
  ReturnType<(typeof TASKS)[Name]> extends Search<infer Output> ? Output : never;

/** A thread runs one task at a time, so messages need no ids. */
export type ToThread = { readonly name: TaskName; readonly input: unknown } | 'cancel';

/** Each task ends with one `output`, which is undefined if it was cancelled, or one `error`. */
export type FromThread =
  | { readonly progress: Progress }
  | { readonly output: unknown }
  | { readonly error: unknown };

/** Returns the handler for the messages that a worker thread receives from the pool. */
export function serveTasks(
  post: (message: FromThread) => void,
  nextTurn: NextTurn,
): (message: ToThread) => void {
  let current = { aborted: false };

  async function run(name: TaskName, input: unknown): Promise<unknown> {
    let reportedAt = performance.now();
    const search: Search<unknown> = TASKS[name](input as never);
    return runSearch(search, nextTurn, (current = { aborted: false }), (progress) => {
      if (performance.now() - reportedAt < MS_BETWEEN_REPORTS) return;
      reportedAt = performance.now();
      post({ progress });
    });
  }

  return (message) => {
    if (message === 'cancel') current.aborted = true;
    else {
      run(message.name, message.input).then(
        (output) => post({ output }),
        (error: unknown) => post({ error }),
      );
    }
  };
}
