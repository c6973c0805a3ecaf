import type { FileSystem } from '../core/project';
import type { NextTurn, StartThread } from '../core/tasks';

/** What the language server needs from Node or from a browser. The rest of it runs in both. */
export interface Runtime {
  /** How many threads can work at once. */
  readonly cores: number;
  readonly startThread: StartThread;
  readonly nextTurn: NextTurn;
  /** A browser has none, and asks the client for files. */
  readonly disk?: Disk;
}

export interface Disk extends FileSystem {
  /** Calls `changed` whenever the file is created, edited or deleted. */
  watch(path: string, changed: () => void): void;
}
