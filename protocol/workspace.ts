// The start of a session, and the requests behind the extension's commands.
import { NotificationType, ProgressType, RequestType } from 'vscode-jsonrpc';
import type { GeneratedLevels, GenerationRequest } from '../core/generator';
import type { RouteReport } from '../core/document';

/** A client that lists this command has it run after an option's `=`, to offer the values. */
export const SUGGEST_COMMAND = 'editor.action.triggerSuggest';

/** On the lens of a `files` line. Its arguments are the URI of the rules, and that line. */
export const PICK_FILE_COMMAND = '_rects.pickMatchedFile';

/** Follows a fix that edits another file, such as the rules. Its argument is that file's URI. */
export const SAVE_COMMAND = '_rects.save';

/** The `initializationOptions` of a client that has more than the standard protocol. */
export interface ClientOptions {
  /** The commands that the client runs itself. Code lenses offer no others. */
  readonly commands?: readonly string[];
  /** The client runs `serveFileSystem`, and reports every change inside its workspace folders. */
  readonly readsFiles?: boolean;
}

/** Reads a client's `initializationOptions`, which may be missing or of any type. */
export function clientOptionsOf(params: {
  initializationOptions?: unknown;
}): Required<ClientOptions> {
  const { commands = [], readsFiles } = (params.initializationOptions ?? {}) as ClientOptions;
  return { commands: [commands].flat(), readsFiles: Boolean(readsFiles) };
}

/** The first message to a server in a web worker, which cannot tell where its own bundle is. */
export interface WorkerGreeting {
  /** The address of the script for the solver's threads. */
  readonly solverScript: string;
}

/** To a client with `readsFiles`: the open maps, atlases and label files that are being checked. */
export const CHECKED_FILES = new NotificationType<{ uris: string[] }>('rects/checkedFiles');

export interface MatchedFile {
  readonly uri: string;
  /** The path, relative to the folder of the rules. */
  readonly path: string;
}

/** Returns the files that a `files` line of an open `rules.rects` matches. */
export const MATCHED_FILES = new RequestType<{ uri: string; line: number }, MatchedFile[], void>(
  'rects/matchedFiles',
);

/** A long request reports its progress under this token. If cancelled, it returns what it has. */
export interface LongParams {
  readonly progressToken: string;
}

export interface LongProgress {
  /** From 0 to 1. */
  readonly share: number;
  readonly message: string;
}

export const LONG_PROGRESS = new ProgressType<LongProgress>();

/** Counts of files. */
export interface CheckSummary {
  readonly files: number;
  /** Fewer than `files` if the check was cancelled. */
  readonly checked: number;
  /** How many files have an error or a warning. */
  readonly withProblems: number;
  /** Maps and atlases that were not checked, because no rule matches them. */
  readonly unmatched: number;
}

export const CHECK_WORKSPACE = new RequestType<LongParams, CheckSummary, void>(
  'rects/checkWorkspace',
);

export interface GenerateParams extends LongParams {
  /** A file, and the number of its field that is the template. */
  readonly text: string;
  readonly field: number;
  readonly order: GenerationRequest;
}

export const GENERATE = new RequestType<
  GenerateParams,
  Pick<GeneratedLevels, 'text' | 'shortfall'>,
  void
>('rects/generate');

/** Returns the URIs of the workspace's `.rects` files. */
export const RECTS_FILES = new RequestType<object, string[], void>('rects/rectsFiles');

/** Searches every route of a `.rects` text. Returns no reports if it is cancelled. */
export const SEARCH_ROUTES = new RequestType<{ text: string }, RouteReport[], void>(
  'rects/searchRoutes',
);
