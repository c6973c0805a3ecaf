// The disk. The calls are synchronous, which for small files is several times faster.
import * as fs from 'node:fs';
import nativePath from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { FileError, type FileStat, type WritableFileSystem } from '../core/project';
import { writeWholeFile } from './write-file';

export const nodeFileSystem: WritableFileSystem = {
  stat: (path) => attempt(() => statOf(path)),
  readBytes: (path) => attempt(() => fs.readFileSync(path)),
  list: (folder) =>
    attempt(() =>
      fs.readdirSync(folder, { withFileTypes: true }).map((entry) => ({
        name: entry.name,
        kind: entry.isSymbolicLink() ? 'link' : kindOf(entry),
      })),
    ),
  // Only the native one corrects letter case.
  realPath: (path) => attempt(() => toProjectPath(fs.realpathSync.native(path))),
  writeBytes: (path, bytes, expected) => attempt(() => writeWholeFile(path, bytes, expected)),
};

/** Makes a path absolute, with `/` between its parts. */
export function toProjectPath(path: string): string {
  return nativePath.resolve(path).replaceAll(nativePath.sep, '/');
}

/** Words an error of the system as the system does. */
export function toFileError(error: unknown): FileError {
  if (error instanceof FileError) return error;
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return FileError.missing();
  if (code === 'EISDIR') return new FileError('it is a folder');
  return new FileError(getSystemErrorMap().get(errno)?.[1] ?? message);
}

function statOf(path: string): FileStat | undefined {
  let stats: fs.Stats | undefined;
  try {
    stats = fs.lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOTDIR') throw error;
  }
  if (stats?.isSymbolicLink()) {
    stats = fs.statSync(path, { throwIfNoEntry: false });
    if (!stats) throw FileError.danglingLink();
  }
  return stats && { kind: kindOf(stats), size: stats.size };
}

function kindOf(entry: fs.Dirent | fs.Stats): FileStat['kind'] {
  return entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : 'other';
}

function attempt<Result>(call: () => Result): Promise<Result> {
  try {
    return Promise.resolve(call());
  } catch (error) {
    return Promise.reject(toFileError(error));
  }
}
