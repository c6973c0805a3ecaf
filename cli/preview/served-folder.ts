// The one folder that `rects preview` reads, writes and watches.
import * as fs from 'node:fs';
import { hasImportExtension, YOLO_CLASSES_NAME, YOLO_CONFIG_NAME } from '../../core/formats';
import {
  ancestorsOf,
  BASELINE_FILE_NAME,
  FileError,
  nameOf,
  parentOf,
  pathWithin,
  Project,
  walk,
} from '../../core/project';
import type { FileStat, FileSystem, FolderEntry } from '../../core/project';
import { isRectsFile, RULES_FILE_NAME } from '../../core/rules';
import { nodeFileSystem, toFileError, toProjectPath } from '../../node/file-system';
import { writeWholeFile } from '../../node/write-file';
import { EDITOR_SIZE_LIMIT, type Listing, type WriteRequest } from '../../protocol';
import { Watcher } from './watcher';

const SEARCHED_UPWARDS = [RULES_FILE_NAME, BASELINE_FILE_NAME, YOLO_CONFIG_NAME, YOLO_CLASSES_NAME];

const MAX_LISTED_FOLDERS = 2000;
const MAX_LISTED_FILES = 20_000;

/** A file system that refuses every path outside one folder, also one that a link leads to. */
export class ServedFolder implements FileSystem {
  /** Follows every path that has been read or written. */
  readonly watcher = new Watcher();

  /** `root` is a real path. */
  constructor(readonly root: string) {}

  async stat(path: string): Promise<FileStat | undefined> {
    // A search that goes up through the folders above finds nothing there. A tileset there is refused.
    const above = ancestorsOf(this.root);
    const isSearchedFor =
      SEARCHED_UPWARDS.includes(nameOf(path)) && above.includes(parentOf(path) ?? '');
    return isSearchedFor || above.includes(path)
      ? undefined
      : nodeFileSystem.stat(this.follow(path));
  }

  async readBytes(path: string): Promise<Uint8Array> {
    const stat = await this.stat(path);
    if (stat?.kind === 'other') throw new FileError('it is not a file');
    if (stat && stat.size > EDITOR_SIZE_LIMIT.bytes) {
      throw new FileError(EDITOR_SIZE_LIMIT.reason, 'too-large');
    }
    return nodeFileSystem.readBytes(this.confine(path));
  }

  async list(folder: string): Promise<FolderEntry[]> {
    return nodeFileSystem.list(this.follow(folder));
  }

  async realPath(path: string): Promise<string> {
    return nodeFileSystem.realPath(this.confine(path));
  }

  async listing(): Promise<Listing> {
    let folders = 0;
    const enters = (): boolean => ++folders <= MAX_LISTED_FOLDERS;
    const found = await walk(new Project(this).files, this.root, { enters });
    const paths = found
      .filter((it) => it.kind === 'file' && isOpenable(it.path))
      .map((it) => it.path);
    return {
      paths: paths.slice(0, MAX_LISTED_FILES),
      isComplete: folders <= MAX_LISTED_FOLDERS && paths.length <= MAX_LISTED_FILES,
    };
  }

  /** Returns false, and writes nothing, if the file is not as the page last saw it. */
  write(path: string, { text, expected }: WriteRequest): boolean {
    const file = this.follow(path);
    if (!isOpenable(file)) throw new FileError('it is not a kind of file that Rects edits');
    try {
      // No `await` comes between the comparison and the write, so two saves cannot interleave.
      const stats = fs.statSync(file, { throwIfNoEntry: false });
      const isUnchanged =
        stats && expected !== undefined
          ? stats.isFile() && fs.readFileSync(file).equals(Buffer.from(expected))
          : !stats && expected === undefined;
      if (isUnchanged) writeWholeFile(file, Buffer.from(text));
      return isUnchanged;
    } catch (error) {
      throw toFileError(error);
    }
  }

  private follow(path: string): string {
    const file = this.confine(path);
    this.watcher.add(file);
    return file;
  }

  private confine(path: string): string {
    const file = toProjectPath(path);
    const isInside = (it: string): boolean => pathWithin(this.root, it) !== undefined;
    if (isInside(file) && isInside(realPathOfNearest(file))) return file;
    throw new FileError('it is outside the folder that rects preview serves');
  }
}

function isOpenable(path: string): boolean {
  return isRectsFile(path) || hasImportExtension(path);
}

/** The real path of a file, or of its nearest folder that exists. A dangling link throws. */
function realPathOfNearest(file: string): string {
  try {
    const nearest = [file, ...ancestorsOf(file)].find(hasEntry);
    return toProjectPath(fs.realpathSync.native(nearest ?? file));
  } catch (error) {
    const failure = toFileError(error);
    throw failure.kind === 'missing' ? FileError.danglingLink() : failure;
  }
}

function hasEntry(path: string): boolean {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return false;
    throw error;
  }
}
