// Where a result that is a whole file goes: to standard output, or to `--output`.
import { statSync, type Stats } from 'node:fs';
import { Option } from 'commander';
import { writeWholeFile } from '../node/write-file';
import { cannot, CannotRun } from './exit';
import { stdout } from './output';
import { STANDARD_INPUT } from './paths';
import { printableLines } from './printable';

export interface OutputFlag {
  readonly output?: string;
}

export function outputFlag(): Option {
  return new Option('-o, --output <file>', 'write to this file instead of standard output');
}

export function isFileOutput(output: string | undefined): output is string {
  return output !== undefined && output !== '-';
}

export function refuseToReplace(input: string, { output }: OutputFlag): void {
  const [from, to] = [statOf(input), isFileOutput(output) ? statOf(output) : undefined];
  if (from?.isFile() && from.ino !== 0 && from.ino === to?.ino && from.dev === to.dev) {
    throw new CannotRun(`--output would replace ${input}, which is the file that is read.`);
  }
}

/** A pipe or a file gets the text as it is, and a terminal with its control characters escaped. */
export function deliver(pieces: Iterable<string>, output?: string): void {
  if (isFileOutput(output)) {
    writeFile(output, Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece))));
    return;
  }
  for (const piece of pieces) {
    if (stdout.isClosed) return;
    stdout.write(stdout.isTerminal ? printableLines(piece) : piece);
  }
}

export function writeFile(file: string, content: string | Buffer): void {
  try {
    writeWholeFile(file, typeof content === 'string' ? Buffer.from(content) : content);
  } catch (error) {
    throw cannot('write', file, error);
  }
}

/** Returns undefined on any failure. Reading or writing the file will then say why. */
export function statOf(file: string): Stats | undefined {
  try {
    return file === STANDARD_INPUT ? undefined : statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
