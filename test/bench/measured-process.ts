import assert from 'node:assert/strict';
import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { Run } from './race';

/** Starts a Node.js program. `peakBytes` settles when it has exited. */
export function startMeasured(args: string[], options: SpawnOptions = {}) {
  const child = spawn(process.execPath, ['--require', `${__dirname}/peak-memory.js`, ...args], {
    stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
    ...options,
  });
  return { child, peakBytes: text(child.stdio[3] as Readable).then(Number) };
}

/** Runs `rects check` on a text, in a heap of 1 GB. The answer is its summary. */
export async function checkInSmallHeap(input: string) {
  const file = '.cache/bench/input.rects';
  writeFileSync(file, input);
  const start = performance.now();
  const { child, peakBytes } = startMeasured([
    '--max-old-space-size=1024',
    // Without its launcher, whose own peak would be measured instead.
    'dist/cli-bundle.js',
    'check',
    file,
  ]);
  const [output] = await Promise.all([text(child.stdout!), once(child, 'exit')]);
  const ms = performance.now() - start;
  return { ms, answer: output.trimEnd().split('\n').at(-1)!, peakBytes: await peakBytes };
}

export async function runToEnd(args: string[], exitCode = 0): Promise<Run & { output: string }> {
  const start = performance.now();
  const { child } = startMeasured(args);
  const [output, [code]] = await Promise.all([text(child.stdout!), once(child, 'exit')]);
  assert.equal(code, exitCode, `${args.join(' ')} failed.`);
  return { ms: performance.now() - start, output };
}
