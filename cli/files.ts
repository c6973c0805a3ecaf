// Reads and writes files. It does so synchronously, which is several times quicker for small ones.
import { createReadStream, readFileSync, statSync, type Stats } from 'node:fs';
import { FILE_LIMITS, MAX_FILE_BYTES } from '../core/syntax';
import { cannot, CannotRun } from './exit';
import { stdin } from './output';
import { STANDARD_INPUT } from './paths';
import { writeWholeFile } from './write-file';

export interface SizeLimit {
  readonly bytes: number;
  readonly message: string;
}

const RECTS_LIMIT: SizeLimit = { bytes: MAX_FILE_BYTES, message: FILE_LIMITS };

const UTF8 = new TextDecoder('utf-8', { fatal: true });
const UTF8_WITH_MARK = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** A file that is refused unread. `check` reports it as a `limit` error. */
export class FileTooLarge extends CannotRun {
  constructor(
    file: string,
    readonly limit = RECTS_LIMIT,
  ) {
    super(`${file}: error limit: ${limit.message}`);
  }
}

/** Undefined if it cannot be had: reading the file will then say why. */
export function statOf(file: string): Stats | undefined {
  try {
    return file === STANDARD_INPUT ? undefined : statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** The text of a file, a pipe or standard input. */
export async function readText(file: string, limit = RECTS_LIMIT): Promise<string> {
  return decoded(file, await readBytes(file, limit));
}

/** For a file that is written back, which keeps its byte order mark. */
export async function readTextWithMark(file: string): Promise<string> {
  return decoded(file, await readBytes(file, RECTS_LIMIT), UTF8_WITH_MARK);
}

async function readBytes(file: string, limit: SizeLimit): Promise<Buffer> {
  try {
    const found = file === STANDARD_INPUT ? undefined : statSync(file);
    if (found?.isFile()) return bytesOf(file, found, limit);

    // A pipe tells its size only as it is read.
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of found ? (createReadStream(file) as AsyncIterable<Buffer>) : stdin()) {
      if ((size += chunk.length) > limit.bytes) throw new FileTooLarge(file, limit);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw cannot('read', file, error);
  }
}

/** For a file that the user did not name, which must not make us wait on a pipe or a device. */
export function readTextSync(file: string, limit = RECTS_LIMIT): string {
  try {
    const found = statSync(file);
    if (found.isFile()) return decoded(file, bytesOf(file, found, limit));
    throw new CannotRun(`cannot read ${file}: it is not a file.`);
  } catch (error) {
    throw cannot('read', file, error);
  }
}

function bytesOf(file: string, { size }: Stats, limit: SizeLimit): Buffer {
  if (size > limit.bytes) throw new FileTooLarge(file, limit);
  return readFileSync(file);
}

function decoded(file: string, bytes: Buffer, decoder = UTF8): string {
  try {
    return decoder.decode(bytes);
  } catch {
    throw new CannotRun(`cannot read ${file}: it is not UTF-8 text. Save it as UTF-8.`);
  }
}

export function writeFile(file: string, content: string | Buffer): void {
  try {
    writeWholeFile(file, typeof content === 'string' ? Buffer.from(content) : content);
  } catch (error) {
    throw cannot('write', file, error);
  }
}
