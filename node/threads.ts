import path from 'node:path';
import { Worker } from 'node:worker_threads';
import type { StartThread } from '../core/tasks';

/** Starts threads from the bundle of `solver-worker.ts`, which is built into `folder`. */
export function nodeThreads(folder: string): StartThread {
  return (receive) => {
    // Its output must not land in the protocol's stream, nor may it open the server's debug port.
    const worker = new Worker(path.join(folder, 'solver-worker.js'), {
      stdout: true,
      execArgv: [],
    });
    worker.on('message', receive);
    worker.on('error', (error) => receive({ error }));
    worker.on('exit', (code) =>
      receive({ error: new Error(`A thread exited with code ${code}.`) }),
    );
    return {
      post: (message) => worker.postMessage(message),
      terminate: () => void worker.terminate(),
    };
  };
}
