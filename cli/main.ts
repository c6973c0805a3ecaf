#!/usr/bin/env node
// Runs the command in a worker thread. When the main thread's heap is full, V8 aborts the process
// with a native stack trace. A worker's full heap is an error that can be explained.
import { createRequire } from 'node:module';
import path from 'node:path';
import { getHeapStatistics } from 'node:v8';
import { isMainThread, SHARE_ENV, Worker, workerData } from 'node:worker_threads';
import type { EXIT } from './exit';
import { printable } from './printable';
import type * as Command from './run';
import { serveStreams, workerStreams, type StreamsData } from './streams';

/** Not imported, since that would load much of the core in this thread too. */
const CANNOT_RUN: typeof EXIT.cannotRun = 2;

const args = process.argv.slice(2);

// The language server reads the process's own arguments and streams.
if (isMainThread && args[0] !== 'lsp') supervise();
else {
  const { run } = createRequire(__filename)('./cli-bundle.js') as typeof Command;
  const streams = workerStreams(workerData as StreamsData | null);
  void run(args, streams).then((code) => (process.exitCode = code));
}

function supervise(): void {
  const streams = serveStreams();
  const worker = new Worker(path.join(__dirname, 'cli.js'), {
    argv: args,
    env: SHARE_ENV,
    stdin: true,
    workerData: streams.data,
  });
  streams.attach(worker);
  let hasCrashed = false;
  worker.on('error', (error: NodeJS.ErrnoException) => {
    hasCrashed = true;
    const isMemory = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
    const message = isMemory
      ? outOfMemory(streams.currentFile())
      : `internal error: ${String(error)}`;
    process.stderr.write(`rects: ${printable(message)}\n`);
  });
  worker.on('exit', (code) => (process.exitCode = hasCrashed ? CANNOT_RUN : code));
}

function outOfMemory(file: string): string {
  const megabytes = Math.round(getHeapStatistics().heap_size_limit / 2 ** 20);
  const more = 2 ** Math.ceil(Math.log2(1.5 * megabytes));
  return (
    `out of memory${file && ` on ${file}`}: it needs more than Node's heap of ${megabytes} MB. ` +
    `Split the file, or allow more with NODE_OPTIONS=--max-old-space-size=${more}.`
  );
}
