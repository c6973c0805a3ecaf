import type { FileSystem } from '../../../core/project';
import type { WriteRequest } from '../../../protocol';

export interface FileChoice {
  readonly path: string;
  readonly label: string;
}

/** A part of the file picker. */
export interface FileGroup {
  readonly label: string;
  readonly files: readonly FileChoice[];
}

/** Where the page's files live: in the browser, or in the folder that `rects preview` serves. */
export interface FileStore extends FileSystem {
  readonly root: string;
  /** Whether each edit is saved at once. Otherwise the user saves. */
  readonly savesEachEdit: boolean;
  groups(): Promise<FileGroup[]>;
  /** Returns false, and writes nothing, if the file is not as expected. Rejects with a `FileError`. */
  write(path: string, request: WriteRequest): Promise<boolean>;
  /** Reports each file or folder that another program, or another tab, changes. */
  watch(watcher: StoreWatcher): void;
}

export interface StoreWatcher {
  changed(path: string): void;
  connectionLost(): void;
}
