// The entry of a worker thread under Node, for the command and the language server.
import { setImmediate } from 'node:timers/promises';
import { parentPort } from 'node:worker_threads';
import { serveTasks } from '../core/tasks';

parentPort?.on(
  'message',
  serveTasks(
    (message) => parentPort?.postMessage(message),
    () => setImmediate(),
  ),
);
