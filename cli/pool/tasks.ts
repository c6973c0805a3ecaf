// The work that threads share. A task takes plain data, pauses often, and gives plain data.
import { runJob } from '../../core/generator';
import { study, type Search } from '../../core/solver';

const TASKS = { study, generate: runJob };

export type TaskName = keyof typeof TASKS;
export type InputOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type OutputOf<Name extends TaskName> =
  ReturnType<(typeof TASKS)[Name]> extends Search<infer Output> ? Output : never;

/** `input` has crossed a thread's border, where types are lost. `runTasks` has checked it. */
export function startTask(name: TaskName, input: unknown): Search<unknown> {
  return TASKS[name](input as never);
}
