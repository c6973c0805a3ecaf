// What the server and the extension say to each other beyond the standard protocol.
import { NotificationType, ProgressType, RequestType } from 'vscode-jsonrpc';
import type { CodeAction, CodeActionParams, Hover, HoverParams } from 'vscode-languageserver';
import type {
  DidChangeTextDocumentParams,
  DidCloseTextDocumentParams,
} from 'vscode-languageserver';
import type { DidOpenTextDocumentParams } from 'vscode-languageserver';
import type { GeneratedLevels, Order } from '../core/generator';
import type { Verdict } from '../core/solver';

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
  /** It answers `READ_FILE` and `LIST_FILES`, watches files, and has `PICK_FILE_COMMAND`. */
  readonly readsFiles?: boolean;
}

/** The first message to a server in a web worker, which cannot tell where its own bundle is. */
export interface WorkerGreeting {
  /** The address of the script for the solver's threads. */
  readonly solverScript: string;
}

/** A saved file's text, or why there is none, as a sentence. */
export type SavedFile =
  { readonly text: string } | { readonly refusal: string; readonly isMissing: boolean };

/** From the server. The client reads nothing outside the workspace. */
export const READ_FILE = new RequestType<{ uri: string }, SavedFile, void>('rects/readFile');

/** From the server: the URIs of the files at or below a place, or in the whole workspace. */
export const LIST_FILES = new RequestType<{ folder?: string }, string[], void>('rects/listFiles');

/** On the lens of a `files` line. It takes the URI of the rules, and that line. */
export const PICK_FILE_COMMAND = '_rects.pickMatchedFile';

export interface MatchedFile {
  readonly uri: string;
  /** From the folder of the rules. */
  readonly path: string;
}

/** The files that a `files` line of an open `rules.rects` matches. */
export const MATCHED_FILES = new RequestType<{ uri: string; line: number }, MatchedFile[], void>(
  'rects/matchedFiles',
);

/** For the open maps, atlases and label sets that a rule names: the standard messages, renamed. */
export const RULED = {
  open: new NotificationType<DidOpenTextDocumentParams>('rects/ruled/didOpen'),
  change: new NotificationType<DidChangeTextDocumentParams>('rects/ruled/didChange'),
  close: new NotificationType<DidCloseTextDocumentParams>('rects/ruled/didClose'),
  hover: new RequestType<HoverParams, Hover | null, void>('rects/ruled/hover'),
  fixes: new RequestType<Omit<CodeActionParams, 'context'>, CodeAction[], void>(
    'rects/ruled/codeAction',
  ),
};

/** A long request reports its progress under this token. Cancelled, it answers with what it has. */
export interface LongParams {
  readonly progressToken: string;
}

export interface LongProgress {
  /** From 0 to 1. */
  readonly share: number;
  readonly message: string;
}

export const LONG_PROGRESS = new ProgressType<LongProgress>();

/** Counts of files. Fewer are checked than there are if it was cancelled. */
export interface CheckSummary {
  readonly files: number;
  readonly checked: number;
  /** With an error or a warning. */
  readonly withDiagnostics: number;
}

export const CHECK_WORKSPACE = new RequestType<LongParams, CheckSummary, void>(
  'rects/checkWorkspace',
);

export interface GenerateParams extends LongParams {
  /** A file, and the number of its field that is the template. */
  readonly text: string;
  readonly field: number;
  readonly order: Order;
}

export const GENERATE = new RequestType<
  GenerateParams,
  Pick<GeneratedLevels, 'text' | 'shortfall'>,
  void
>('rects/generate');
