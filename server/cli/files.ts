import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { FILE_LIMITS, MAX_FILE_BYTES } from '../../core/syntax/limits';
import { cannot, CannotRun, EXIT, raiseExitCode } from './exit';
import { complain, stdin } from './output';

export const STANDARD_INPUT = '-';

export function isRectsFile(file: string): boolean {
  return path.extname(file).toLowerCase() === '.rects';
}

/** A file that is refused unread. `check` reports it as a `limit` error. */
export class FileTooLarge extends CannotRun {
  constructor(file: string) {
    super(`${file}: error limit: ${FILE_LIMITS}`);
  }
}

/** A file's text, with its byte order mark if it has one. */
export async function readText(file: string): Promise<string> {
  const bytes = await readBytes(file).catch((error: unknown) => {
    throw cannot('read', file, error);
  });
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new CannotRun(`cannot read ${file}: it is not UTF-8 text. Save it as UTF-8.`);
  }
}

/** Visits files, and the `.rects` files in folders. One that fails does not hold up the others. */
export async function forEachFile(
  paths: readonly string[],
  visit: (file: string) => Promise<void>,
): Promise<void> {
  for (const given of paths) {
    for (const file of (await filesAt(given).catch(goOnAfter)) ?? [])
      await visit(file).catch(goOnAfter);
  }
}

function goOnAfter(error: unknown): undefined {
  if (!(error instanceof CannotRun)) throw error;
  complain(error.message, error.details);
  raiseExitCode(EXIT.cannotRun);
  return undefined;
}

async function filesAt(given: string): Promise<string[]> {
  const found = given === STANDARD_INPUT ? undefined : await stat(given).catch(() => undefined);
  if (!found?.isDirectory()) return [given];
  const { glob } = await import('tinyglobby');
  const ignore = '**/node_modules/**';
  const files = await glob('**/*.rects', { cwd: given, ignore, caseSensitiveMatch: false });
  if (files.length === 0) throw new CannotRun(`there is no .rects file in the folder ${given}.`);
  return files.sort().map((file) => path.join(given, file));
}

async function readBytes(file: string): Promise<Buffer> {
  const found = file === STANDARD_INPUT ? undefined : await stat(file);
  if (found && found.size > MAX_FILE_BYTES) throw new FileTooLarge(file);
  if (found?.isFile()) return readFile(file);

  // A pipe tells its size only as it is read.
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (found ? createReadStream(file) : stdin()) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MAX_FILE_BYTES) throw new FileTooLarge(file);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
