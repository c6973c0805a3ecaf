// What the server and the extension say to each other beyond the standard protocol.
import type { Verdict } from '../../core/solver';

/** Solves a puzzle from the position that a player has reached. It can be cancelled. */
export const SOLVE_REQUEST = 'rects/solve';

export interface SolveParams {
  readonly textDocument: { readonly uri: string; readonly version: number };
  /** The field's number. */
  readonly field: number;
  /** Each piece's anchor, as in a `Position`. The default is the start. */
  readonly position?: readonly number[];
  /** Search up to the large limit, not the live one. */
  readonly thorough?: boolean;
}

/** Null if it is cancelled, the document is at another version, or the field gets no verdict. */
export type SolveResult = Verdict | null;

/** A client that lists this command has it run after an option's `=`, to offer the values. */
export const SUGGEST_COMMAND = 'editor.action.triggerSuggest';

/** The `initializationOptions` of a client that has more than the standard protocol. */
export interface ClientOptions {
  /** The commands that it carries out itself. Code lenses offer no others. */
  readonly commands?: readonly string[];
}

/** The first message to a server in a web worker, which cannot tell where its own bundle is. */
export interface WorkerGreeting {
  /** The address of the script for the solver's threads. */
  readonly solverScript: string;
}
