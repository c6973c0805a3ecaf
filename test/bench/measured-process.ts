import { spawn, type SpawnOptions } from 'node:child_process';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';

/** Starts a Node.js program. `peakBytes` settles when it has exited. */
export function startMeasured(args: string[], options: SpawnOptions = {}) {
  const child = spawn(process.execPath, ['--require', `${__dirname}/peak-memory.js`, ...args], {
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
    ...options,
  });
  return { child, peakBytes: text(child.stdio[3] as Readable).then(Number) };
}
