import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { parentPort, type Worker } from 'node:worker_threads';

/** What the command reads and writes. Tests pass their own, to run it without a process. */
export interface Streams {
  readonly input: () => AsyncIterable<Buffer>;
  readonly output: Stream;
  readonly errors: Stream;
  /** Is told each file before it is read, so that running out of memory can name it. */
  readonly onFile?: (name: string) => void;
}

export interface Stream {
  /** A terminal's width, or 0 if that is unknown. Undefined for a pipe or a file. */
  readonly columns: number | undefined;
  /** Writes all of it before it returns, or throws the system's error. */
  write(text: string): void;
}

/** What the main thread, which owns standard input and the terminal, tells the command's thread. */
export interface StreamsData {
  /** The width of standard output and of standard error, where they are terminals. */
  readonly columns: Readonly<Record<Descriptor, number | undefined>>;
  /** The name of the file that is being read, in UTF-16, in memory that outlives the thread. */
  readonly currentFile: Uint16Array;
}

type Descriptor = 1 | 2;
type Request = 'input' | { readonly descriptor: Descriptor; readonly text: string };

const MAX_NAME_LENGTH = 1000;

/** The main thread's side. */
export function serveStreams(): {
  data: StreamsData;
  attach(worker: Worker): void;
  currentFile(): string;
} {
  const streamOf = (descriptor: Descriptor): NodeJS.WriteStream =>
    descriptor === 1 ? process.stdout : process.stderr;
  const widthOf = (it: Descriptor): number | undefined =>
    isatty(it) ? streamOf(it).columns : undefined;
  const name = new Uint16Array(new SharedArrayBuffer(2 * (MAX_NAME_LENGTH + 1)));
  return {
    data: { columns: { 1: widthOf(1), 2: widthOf(2) }, currentFile: name },
    attach(worker) {
      worker.on('message', (request: Request) => {
        if (request !== 'input') streamOf(request.descriptor).write(request.text);
        else if (worker.stdin) {
          process.stdin.pipe(worker.stdin);
          worker.on('exit', () => process.stdin.destroy());
        }
      });
    },
    currentFile: () => String.fromCharCode(...name.subarray(0, name.indexOf(0))),
  };
}

/** The command's side. `data` is null if it runs in the main thread. */
export function workerStreams(data: StreamsData | null): Streams {
  const request = (it: Request): void => parentPort?.postMessage(it);
  const streamOf = (descriptor: Descriptor): Stream => {
    const columns = data?.columns[descriptor];
    // Only Node's own stream prints Unicode properly on a Windows console.
    if (columns !== undefined) return { columns, write: (text) => request({ descriptor, text }) };
    return blocking(descriptor);
  };
  return {
    input() {
      request('input');
      return process.stdin;
    },
    output: streamOf(1),
    errors: streamOf(2),
    onFile(name) {
      const units = Array.from({ length: Math.min(name.length, MAX_NAME_LENGTH) }, (_, at) =>
        name.charCodeAt(at),
      );
      data?.currentFile.set([...units, 0]);
    },
  };
}

/**
 * For synchronous loops that may print gigabytes. `process.stdout` would queue all that a slow
 * reader has not taken, and learn of a closed pipe only after the loop.
 */
function blocking(descriptor: number): Stream {
  return {
    columns: undefined,
    write(text) {
      const bytes = Buffer.from(text);
      for (let written = 0; written < bytes.length;) {
        try {
          written += writeSync(descriptor, bytes, written);
        } catch (error) {
          if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
          // The reader is slow: wait a millisecond.
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
        }
      }
    },
  };
}
