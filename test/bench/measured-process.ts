import assert from 'node:assert/strict';
import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import type { Run } from './race';

let started = 0;

/** Starts a Node.js program. `peakBytes` adds up its processes, and settles when it has exited. */
export function startMeasured(args: string[], options: SpawnOptions = {}) {
  const file = `${__dirname}/peaks-${started++}.txt`;
  writeFileSync(file, '');
  const child = spawn(process.execPath, ['--require', `${__dirname}/peak-memory.js`, ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, PEAKS_FILE: file },
    ...options,
  });
  const peakBytes = once(child, 'exit').then(() => {
    const peaks = readFileSync(file, 'utf8').split('\n');
    rmSync(file);
    return peaks.reduce((sum, bytes) => sum + Number(bytes), 0);
  });
  return { child, peakBytes };
}

/** Runs `rects check` on a text, in a heap of 1 GB. The answer is its summary. */
export async function checkInSmallHeap(input: string) {
  const file = '.cache/bench/input.rects';
  writeFileSync(file, input);
  const start = performance.now();
  const { child, peakBytes } = startMeasured([
    '--max-old-space-size=1024',
    'dist/cli.js',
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
