import { writeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { EXIT } from './exit';

const STDOUT = 1;
const BUFFERED_CHARACTERS = 1 << 16;

/**
 * Standard output for synchronous loops that may print gigabytes. `process.stdout` would queue all
 * that a slow reader has not taken, and learn of a closed pipe only after the loop.
 */
class Output {
  readonly isTerminal = isatty(STDOUT);
  private buffered = '';

  write(text: string): void {
    this.buffered += text;
    if (this.buffered.length >= BUFFERED_CHARACTERS) this.flush();
  }

  flush(length = this.buffered.length): void {
    const text = this.buffered.slice(0, length);
    if (this.isTerminal) process.stdout.write(text);
    else writeAll(Buffer.from(text));
    this.buffered = this.buffered.slice(length);
  }

  /** Keeps an unfinished line back, so that a complaint does not land in its middle. */
  flushWholeLines(): void {
    this.flush(this.buffered.lastIndexOf('\n') + 1);
  }
}

export const stdout = new Output();

export function complain(message: string): void {
  stdout.flushWholeLines();
  process.stderr.write(`rects: ${message}\n`);
}

function writeAll(bytes: Buffer): void {
  for (let written = 0; written < bytes.length;) {
    try {
      written += writeSync(STDOUT, bytes, written);
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      // The reader is slow: wait a millisecond.
      if (code === 'EAGAIN') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      else if (code === 'EPIPE' || code === 'EOF' || code === 'ECONNRESET') process.exit();
      else {
        process.stderr.write(`rects: cannot write the output: ${message}\n`);
        process.exit(EXIT.cannotRun);
      }
    }
  }
}
