// What the preview's host asks of the server. A connection has one preview at a time.
import { NotificationType, RequestType } from 'vscode-jsonrpc';
import type { FileRules } from '../core/formats';
import type { BaselineEntry } from '../core/project';
import type { Verdict } from '../core/solver';

/** How to read another tool's file. */
export interface ImportSettings {
  readonly fileName: string;
  readonly rules?: FileRules;
  /** The file's entries in the baseline. */
  readonly accepted?: readonly BaselineEntry[];
  /** Why the file must not be read, such as that it is not UTF-8 on disk. */
  readonly refusal?: string;
}

/** Starts a new record of what the preview depends on. `PREVIEW_CHANGED` follows that record. */
export const OPEN_PREVIEW = new RequestType<{ uri: string }, ImportSettings, void>(
  'rects/preview/open',
);

/** `reading`: its rules, or a tileset or the like, have changed. `images`: only its images have. */
export const PREVIEW_CHANGED = new NotificationType<{ uri: string; what: 'reading' | 'images' }>(
  'rects/preview/didChange',
);

export interface DependencyQuestion {
  /** The path as the previewed file writes it. */
  readonly path: string;
  /** The content is then in base64. */
  readonly isBinary?: boolean;
}

/** Both members are absent if there is no such file. */
export interface DependencyAnswer {
  readonly content?: string;
  readonly refusal?: string;
}

export const READ_DEPENDENCY = new RequestType<
  DependencyQuestion & { uri: string },
  DependencyAnswer,
  void
>('rects/preview/readDependency');

/** Returns the URI of the first of these paths that is a file. */
export const FIND_IMAGE = new RequestType<
  { uri: string; paths: readonly string[] },
  string | null,
  void
>('rects/preview/findImage');

/** The files of a label set that has one for each image, by name and in order. */
export interface ImageFiles {
  readonly names: readonly string[];
  /** Indexes into `names`. */
  readonly withProblems: readonly number[];
}

/** Lists the label files in a file's folder. */
export const LIST_IMAGE_FILES = new RequestType<{ uri: string }, ImageFiles, void>(
  'rects/preview/listImageFiles',
);

/** Returns the name of the next other label file in the folder that has a problem. */
export const NEXT_IMAGE_FILE = new RequestType<
  { uri: string; direction: 1 | -1 },
  string | null,
  void
>('rects/preview/nextImageFile');

export interface SolveQuestion {
  /** The field's number. */
  readonly field: number;
  /** Each piece's anchor, as in a `Position`. The default is the start. */
  readonly position?: readonly number[];
  /** Search up to the large limit, not the live one. */
  readonly thorough?: boolean;
}

export interface SolveParams extends SolveQuestion {
  readonly textDocument: { readonly uri: string; readonly version: number };
}

/**
 * Solves a puzzle from the position that a player has reached. Returns null if it is cancelled, if
 * the document is at another version, or if the field gets no verdict.
 */
export const SOLVE = new RequestType<SolveParams, Verdict | null, void>('rects/solve');
