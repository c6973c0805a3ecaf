import { watchFile } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import { nodeFileSystem } from '../../node/file-system';
import { nodeThreads } from '../../node/threads';
import type { Runtime } from '../runtime';

/** `bundles` is the folder of the built worker script. */
export function nodeRuntime(bundles: string, msBetweenPolls = 1000): Runtime {
  // Polling also works for a file whose folder does not exist yet, and on network drives.
  function watch(path: string, changed: () => void): void {
    watchFile(path, { persistent: false, interval: msBetweenPolls }, (now, before) => {
      // Node reports a missing file once at the start, with both set to zero.
      if (now.ctimeMs !== 0 || before.ctimeMs !== 0) changed();
    });
  }
  return {
    cores: availableParallelism(),
    startThread: nodeThreads(bundles),
    nextTurn: () => setImmediate(),
    disk: { ...nodeFileSystem, watch },
  };
}
