import type { FromThread, Thread } from '../../core/tasks';
import type { Runtime } from '../runtime';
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
    startThread: (receive) => startThread(address, receive),
    nextTurn,
  };
}

function startThread(address: string, receive: (message: FromThread) => void): Thread {
  const worker = new Worker(address);
  worker.onmessage = ({ data }: MessageEvent<FromThread>) => receive(data);
  worker.onerror = (event) => {
    // Otherwise it would count as the server's own error.
    event.preventDefault();
    receive({ error: new Error(event.message) });
  };
  return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
}
