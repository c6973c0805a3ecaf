import { fstatSync, writeSync } from 'node:fs';

/** What the command reads and writes. Tests give their own, to run it without a process. */
export interface Streams {
  readonly input: () => AsyncIterable<Buffer>;
  readonly output: Stream;
  readonly errors: Stream;
}

export interface Stream {
  /** A terminal's width, or 0 if it does not tell. Undefined for a pipe or a file. */
  readonly columns: number | undefined;
  /** Writes all of it before it returns, or throws the system's error. */
  write(text: string): void;
}

export function processStreams(): Streams {
  return {
    input: () => process.stdin,
    output: !isRedirected(1) && process.stdout.isTTY ? terminal(process.stdout) : blocking(1),
    errors: !isRedirected(2) && process.stderr.isTTY ? terminal(process.stderr) : blocking(2),
  };
}

/** Asked first, since the mere mention of `process.stdout` loads all of Node's streams. */
function isRedirected(descriptor: number): boolean {
  try {
    return !fstatSync(descriptor).isCharacterDevice();
  } catch {
    return false;
  }
}

function terminal(stream: NodeJS.WriteStream): Stream {
  return {
    get columns() {
      return stream.columns;
    },
    write: (text) => void stream.write(text),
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
