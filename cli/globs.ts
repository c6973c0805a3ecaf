// Windows shells hand a `*` on as it is, so the command expands it.
import path from 'node:path';
import { counted } from '../core/diagnostics';
import { CannotRun } from './exit';
import { statOf } from './files';
import { splitGlob } from './paths';

export function isGlob(argument: string): boolean {
  return argument.includes('*') && !statOf(argument);
}

/** The files and folders that an argument names: itself, unless it is a glob. */
export async function expand(argument: string): Promise<string[]> {
  if (!isGlob(argument)) return [argument];
  const { folder, pattern } = splitGlob(argument);
  const { glob } = await import('tinyglobby');
  const matches = await glob(pattern, {
    cwd: folder,
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
    ignore: pattern.includes('node_modules') ? [] : '**/node_modules/**',
  });
  if (matches.length === 0) throw new CannotRun(`no file matches ${argument}.`);
  return matches.sort().map((match) => path.join(folder, match));
}

/** For the commands that take one file. */
export async function expandToOne(argument: string): Promise<string> {
  const files = await expand(argument);
  if (files.length === 1) return files[0];
  throw new CannotRun(`${argument} matches ${counted(files.length, 'file')}, but one is needed.`);
}
