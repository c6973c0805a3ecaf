// Writes a file so that it ends up with either all of the new content or all of the old.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import path from 'node:path';
import { FileError } from '../core/project';

/** The folder refuses a new file, the owner cannot be kept, or the file is a mount point. */
const CANNOT_REPLACE = ['EACCES', 'EPERM', 'EROFS', 'EBUSY'];

/**
 * Keeps the file's mode, owner and links. If it throws, the file is as it was. With `expected`, it
 * refuses a file that has another content at the last moment before it is replaced.
 */
export function writeWholeFile(file: string, content: Uint8Array, expected?: Uint8Array): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  if (expected && !old?.isFile()) throw FileError.changed();
  if (!old) {
    replace(linkTarget(file), content);
  } else if (!old.isFile()) {
    fs.writeFileSync(file, content);
  } else if (old.nlink > 1) {
    // A rename would leave the other hard links with the old content.
    overwrite(file, content, expected);
  } else {
    // A rename would replace a read-only file without complaint.
    fs.accessSync(file, fs.constants.W_OK);
    try {
      replace(linkTarget(file), content, old, expected);
    } catch (error) {
      if (!CANNOT_REPLACE.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      overwrite(file, content, expected);
    }
  }
}

/** Follows symbolic links. Unlike `realpath`, it accepts a target that does not exist yet. */
function linkTarget(file: string): string {
  if (!fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  return linkTarget(path.resolve(fs.realpathSync(path.dirname(file)), fs.readlinkSync(file)));
}

/** Writes a temporary file and renames it over the target, which is atomic. */
function replace(file: string, content: Uint8Array, old?: fs.Stats, expected?: Uint8Array): void {
  const temporary = path.join(path.dirname(file), `.rects-${randomUUID()}.tmp`);
  const descriptor = fs.openSync(temporary, 'wx', old?.mode);
  try {
    closingAfter(descriptor, () => {
      if (old) {
        fs.fchownSync(descriptor, old.uid, old.gid);
        fs.fchmodSync(descriptor, old.mode);
      }
      writeAt(descriptor, content, 0);
    });
    if (expected && !fs.readFileSync(file).equals(expected)) throw FileError.changed();
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Writes in place. The file grows first, so a full disk fails before any old byte changes. */
function overwrite(file: string, content: Uint8Array, expected?: Uint8Array): void {
  const old = fs.readFileSync(file);
  if (expected && !old.equals(expected)) throw FileError.changed();
  const descriptor = fs.openSync(file, 'r+');
  closingAfter(descriptor, () => {
    try {
      writeAt(descriptor, content.subarray(old.length), old.length);
      writeAt(descriptor, content.subarray(0, old.length), 0);
      fs.ftruncateSync(descriptor, content.length);
    } catch (error) {
      fs.ftruncateSync(descriptor, old.length);
      writeAt(descriptor, old, 0);
      throw error;
    }
  });
}

/** One `write` may store only part of the bytes, and some disks report a failure only on `fsync`. */
function writeAt(descriptor: number, bytes: Uint8Array, position: number): void {
  for (let done = 0; done < bytes.length;) {
    done += fs.writeSync(descriptor, bytes, done, bytes.length - done, position + done);
  }
  fs.fsyncSync(descriptor);
}

function closingAfter(descriptor: number, work: () => void): void {
  try {
    work();
  } finally {
    fs.closeSync(descriptor);
  }
}
