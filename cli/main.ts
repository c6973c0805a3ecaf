#!/usr/bin/env node
// Runs the command in a child process. When the heap is full, V8 aborts with a native stack trace,
// even from a worker thread, so only another process can say what happened.
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import path from 'node:path';
import { getHeapStatistics } from 'node:v8';
import type { EXIT } from './exit';
import type * as Command from './run';
import { FILE_NOTICE, SUPERVISED } from './streams';

const COMMAND = path.join(__dirname, 'cli-bundle.js');
/** Not imported, since that would load much of the core in this process too. */
const CANNOT_RUN: typeof EXIT.cannotRun = 2;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const args = process.argv.slice(2);

// An editor watches the server's own process, and a child would lack the descriptor of `<(…)`.
if (args[0] === 'lsp' || args.some((it) => /^(--\w+=)?\/(dev|proc)\//.test(it))) {
  (createRequire(__filename)(COMMAND) as typeof Command).main();
} else supervise();

function supervise(): void {
  // V8 writes to the child's descriptor 2, and the command to 3, which is the real standard error.
  const child = spawn(process.execPath, [...process.execArgv, COMMAND, ...args], {
    stdio: ['inherit', 'inherit', 'pipe', 2],
    env: { ...process.env, [SUPERVISED]: '1' },
  });
  let log = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (log += text));
  for (const signal of SIGNALS) process.once(signal, () => child.kill(signal));
  child.on('error', (error) => (log += `rects: internal error: ${error.message}\n`));
  child.on('close', (code, signal) => {
    const isOutOfMemory = /^FATAL ERROR: .*out of memory/m.test(log);
    const file = [...log.matchAll(FILE_NOTICE)].at(-1)?.[1];
    const text = isOutOfMemory ? outOfMemory(file) : log.replace(FILE_NOTICE, '');
    if (text) process.stderr.write(text);
    process.exitCode = code === 0 || code === 1 ? code : CANNOT_RUN;
    if (signal && !isOutOfMemory) process.removeAllListeners(signal).kill(process.pid, signal);
  });
}

function outOfMemory(file: string | undefined): string {
  const megabytes = Math.round(getHeapStatistics().heap_size_limit / 2 ** 20);
  const more = 2 ** Math.ceil(Math.log2(1.5 * megabytes));
  return (
    `rects: out of memory${file ? ` on ${file}` : ''}: Node's heap of ${megabytes} MB is full. ` +
    `Split the file, or allow more with NODE_OPTIONS=--max-old-space-size=${more}.\n`
  );
}
