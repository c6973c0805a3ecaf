export { TaskPool, type TaskOptions, type Thread, type StartThread } from './pool';
export { Queue } from './queue';
export { serveTasks } from './worker';
export type { FromThread, InputOf, NextTurn, OutputOf, TaskName, ToThread } from './worker';
