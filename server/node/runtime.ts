import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { nodeThreads } from '../../node/threads';
import type { Runtime } from '../runtime';

/** `bundles` is the folder of the built worker script. */
export function nodeRuntime(bundles: string): Runtime {
  return {
    cores: availableParallelism(),
    startThread: nodeThreads(bundles),
    nextTurn: () => setImmediate(),
  };
}
