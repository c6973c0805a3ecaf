import type { NextTurn, StartThread } from '../core/tasks';

/** What the language server needs from Node or from a browser. The rest of it runs in both. */
export interface Runtime {
  /** How many threads can work at once. */
  readonly cores: number;
  readonly startThread: StartThread;
  readonly nextTurn: NextTurn;
}
