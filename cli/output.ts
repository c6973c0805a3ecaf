// All that the command prints: results, messages on standard error, and the progress line.
import { cannot, CannotRun, EXIT, raiseExitCode } from './exit';
import { printable } from './printable';
import type { Streams } from './streams';

const BUFFERED_CHARACTERS = 1 << 16;
const MS_BETWEEN_UPDATES = 250;
const CLOSED_PIPE = ['EPIPE', 'EOF', 'ECONNRESET'];
const WIPE_LINE = '\r\x1b[K';

let streams: Streams;
let buffered = '';
let isClosed = false;
let progressDueAt = 0;
let isProgressShown = false;

/** Starts a run. */
export function connect(to: Streams): void {
  [streams, buffered, isClosed] = [to, '', false];
  progressDueAt = Date.now() + MS_BETWEEN_UPDATES;
}

export const stdin = (): AsyncIterable<Buffer> => streams.input();

export const stdout = {
  get isTerminal(): boolean {
    return streams.output.columns !== undefined;
  },

  /**
   * Nobody reads any more, as after `| head -1`, and what is written is dropped. A command may stop
   * then, but only once it knows its exit code.
   */
  get isClosed(): boolean {
    return isClosed;
  },

  /** Writes text as it is. A line that may hold the user's text takes `writeLine`. */
  write(text: string): void {
    buffered += text;
    if (buffered.length >= BUFFERED_CHARACTERS) stdout.flush();
  },

  writeLine(line: string): void {
    stdout.write(`${printable(line)}\n`);
  },

  flush(length = buffered.length): void {
    const text = buffered.slice(0, length);
    buffered = buffered.slice(length);
    if (isClosed || text === '') return;
    progress.clear();
    try {
      streams.output.write(text);
    } catch (error) {
      isClosed = true;
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!CLOSED_PIPE.includes(code)) throw cannot('write', 'the output', error);
    }
  },
};

/** One line on standard error, if that is a terminal, which says how far a long run has come. */
export const progress = {
  /** Cheap enough for any loop: it asks for the text only a few times a second. */
  update(describe: () => string): void {
    const { columns } = streams.errors;
    if (columns === undefined || Date.now() < progressDueAt) return;
    flushWholeLines();
    // A line that wraps could not be wiped.
    const text = printable(describe()).slice(0, columns > 0 ? columns - 1 : undefined);
    writeError(WIPE_LINE + text);
    [progressDueAt, isProgressShown] = [Date.now() + MS_BETWEEN_UPDATES, true];
  },

  clear(): void {
    if (isProgressShown) writeError(WIPE_LINE);
    isProgressShown = false;
  },
};

export function complain(message: string, details: readonly string[] = []): void {
  flushWholeLines();
  progress.clear();
  writeError(`${[`rects: ${message}`, ...details].map(printable).join('\n')}\n`);
}

/** For the `catch` of one file among many, which must not hold up the others. */
export function continueAfter(error: unknown): undefined {
  if (!(error instanceof CannotRun)) throw error;
  complain(error.message, error.details);
  raiseExitCode(EXIT.cannotRun);
  return undefined;
}

/** Notes a large file, which is named if the memory runs out. */
export function noteLargeFile(name: string): void {
  streams.onLargeFile?.(printable(name));
}

export function writeError(text: string): void {
  try {
    streams.errors.write(text);
  } catch {
    // There is nowhere left to say so.
  }
}

/** Keeps an unfinished line back, so that nothing lands in its middle. */
function flushWholeLines(): void {
  stdout.flush(buffered.lastIndexOf('\n') + 1);
}
