import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { createMessageConnection, PortMessageReader, PortMessageWriter } from 'vscode-jsonrpc/node';
import type { Runtime, Thread } from '../runtime';

/** `script` is the path of the bundle of `solver-worker.ts`. */
export function nodeRuntime(script: string): Runtime {
  return {
    cores: availableParallelism(),
    startThread: () => startThread(script),
    nextTurn: () => setImmediate(),
  };
}

function startThread(script: string): Thread {
  // Its output must not land in the protocol's stream, nor may it open the server's debug port.
  const worker = new Worker(script, { stdout: true, execArgv: [] });
  const died = new Promise<Error>((resolve) => {
    worker.on('error', resolve);
    worker.on('exit', (code) => resolve(new Error(`its thread ended with code ${code}`)));
  });
  const [reader, writer] = [new PortMessageReader(worker), new PortMessageWriter(worker)];
  const connection = createMessageConnection(reader, writer);
  return { connection, died, terminate: () => void worker.terminate() };
}
