// What a project needs from its host: Node, VS Code, a browser page, or memory in tests.

/**
 * Every path is absolute and has `/` between its parts: `/home/a`, `C:/a`, `//host/share/a`, or
 * `scheme://authority/a` with nothing escaped. A method rejects with a `FileError`.
 */
export interface FileSystem {
  /** Follows links. Resolves to undefined if nothing is there, and rejects for a dangling link. */
  stat(path: string): Promise<FileStat | undefined>;
  readBytes(path: string): Promise<Uint8Array>;
  /** Returns a folder's entries in any order, without following links. */
  list(folder: string): Promise<FolderEntry[]>;
  /** Resolves links, and letter case where the disk ignores it. Without links, returns `path`. */
  realPath(path: string): Promise<string>;
}

export interface WritableFileSystem extends FileSystem {
  /**
   * Leaves either the whole new content or the whole old one. With `expected`, it refuses a file
   * that no longer has that content.
   */
  writeBytes(path: string, bytes: Uint8Array, expected?: Uint8Array): Promise<void>;
}

export interface FileStat {
  /** `other` is a pipe, a socket or a device. */
  readonly kind: 'file' | 'folder' | 'other';
  readonly size: number;
}

export interface FolderEntry {
  readonly name: string;
  readonly kind: FileStat['kind'] | 'link';
}

/** Why a file or folder cannot be read or written. Its message is the reason as a sentence. */
export class FileError extends Error {
  constructor(
    /** Completes "cannot read FILE: ", with no full stop. */
    readonly reason: string,
    readonly kind: 'missing' | 'too-large' | 'other' = 'other',
  ) {
    super(`${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`);
  }

  static missing(): FileError {
    return new FileError('no such file or directory', 'missing');
  }

  static changed(): FileError {
    return new FileError('it has changed since it was read');
  }

  static danglingLink(): FileError {
    return new FileError('it is a link whose target does not exist');
  }
}

/** For a `catch`: returns a `FileError` as a value, and throws anything else again. */
export function asFileError(error: unknown): FileError {
  if (error instanceof FileError) return error;
  throw error;
}

// Every host has these two, but the core is compiled without any host's types.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean; ignoreBOM: boolean },
) => { decode(bytes: Uint8Array): string };
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const UTF8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** Keeps a byte order mark, so that the text can be written back as it was. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return UTF8.decode(bytes);
  } catch {
    throw new FileError('it is not UTF-8 text. Save it as UTF-8');
  }
}

export function encodeText(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}
