import { BrowserMessageReader, BrowserMessageWriter } from 'vscode-jsonrpc/browser';
import { createMessageConnection } from 'vscode-jsonrpc/browser';
import type { Runtime, Thread } from '../runtime';
import { nextTurn } from './next-turn';

/** `script` is the address of the bundle of `solver-worker.ts`. */
export function browserRuntime(script: string): Runtime {
  // The extension's files have another origin, from which a worker may import but not start.
  const loader = new Blob([`importScripts(${JSON.stringify(script)})`], {
    type: 'text/javascript',
  });
  const address = URL.createObjectURL(loader);
  return {
    cores: navigator.hardwareConcurrency,
    startThread: () => startThread(address),
    nextTurn,
  };
}

function startThread(address: string): Thread {
  const worker = new Worker(address);
  const died = new Promise<Error>((resolve) => {
    worker.addEventListener('error', (event) => {
      // Or else it would count as the server's own error.
      event.preventDefault();
      resolve(new Error(event.message));
    });
  });
  const [reader, writer] = [new BrowserMessageReader(worker), new BrowserMessageWriter(worker)];
  const connection = createMessageConnection(reader, writer);
  return { connection, died, terminate: () => worker.terminate() };
}
