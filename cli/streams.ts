import { writeSync } from 'node:fs';
import { isatty, WriteStream } from 'node:tty';

/** What the command reads and writes. Tests pass their own, to run it without a process. */
export interface Streams {
  readonly input: () => AsyncIterable<Buffer>;
  readonly output: Stream;
  readonly errors: Stream;
  /** Is told of each large file that is read, so that running out of memory can name it. */
  readonly onLargeFile?: (name: string) => void;
}

export interface Stream {
  /** A terminal's width, or 0 if that is unknown. Undefined for a pipe or a file. */
  readonly columns: number | undefined;
  /** Writes all of it before it returns, or throws the system's error. */
  write(text: string): void;
}

/** The environment variable by which `main.ts` says that the command is its child. */
export const SUPERVISED = 'RECTS_SUPERVISED';

/** How the child names a large file to `main.ts`, on descriptor 2. */
export const FILE_NOTICE = /^reading (.*)\n/gm;

export function processStreams(): Streams {
  const isSupervised = process.env[SUPERVISED] !== undefined;
  return {
    input: () => process.stdin,
    output: streamOf(1),
    errors: streamOf(isSupervised ? 3 : 2),
    onLargeFile: isSupervised ? (name) => blocking(2).write(`reading ${name}\n`) : undefined,
  };
}

function streamOf(descriptor: number): Stream {
  if (!isatty(descriptor)) return blocking(descriptor);
  // Only Node's own stream prints Unicode properly on a Windows console.
  const terminal = new WriteStream(descriptor);
  return { columns: terminal.columns, write: (text) => void terminal.write(text) };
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
