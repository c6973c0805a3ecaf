import type { MessageConnection } from 'vscode-jsonrpc';

/** What the language server needs of Node or of a browser. The rest of it runs in both. */
export interface Runtime {
  /** How many threads can work at once. */
  readonly cores: number;
  /** Starts a thread that runs `serveSearches`. */
  readonly startThread: () => Thread;
  readonly nextTurn: NextTurn;
}

/** Resolves after the messages that have arrived are handed over, with no timer's delay. */
export type NextTurn = () => Promise<void>;

export interface Thread {
  /** Typed arrays survive it, as it copies its messages and makes no JSON of them. */
  readonly connection: MessageConnection;
  /** Resolves with the cause if the thread dies. */
  readonly died: Promise<Error>;
  terminate(): void;
}
