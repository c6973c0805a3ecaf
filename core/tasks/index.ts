export { TaskPool, type TaskOptions, type Thread, type StartThread } from './pool';
export { Queue } from './queue';
export { runSearch, type NextTurn } from './run-search';
export { serveTasks } from './worker';
export type { FromThread, InputOf, OutputOf, TaskName, ToThread } from './worker';
