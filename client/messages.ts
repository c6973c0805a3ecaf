// Everything that the preview's page and its host say to each other, as JSON-RPC.
import { NotificationType, NotificationType0, RequestType } from 'vscode-jsonrpc';
import type { FileLine } from '../core/diagnostics';
import type { Verdict } from '../core/solver';
import type { TextChange } from '../core/syntax';
import type {
  DependencyAnswer,
  DependencyQuestion,
  ImageFiles,
  ImportSettings,
  SolveQuestion,
} from '../protocol';

export type { ImportSettings, SolveQuestion };

/** Replaces a range. The edits of one request all refer to the same text, and do not overlap. */
export type RangeEdit = Required<TextChange>;

/** The lines that one cursor or selection is on, both included. */
export interface LineSpan {
  readonly first: FileLine;
  readonly last: FileLine;
  /** Where it starts on its first line. */
  readonly character?: number;
}

export interface PreviewSettings {
  readonly snapToGrid: boolean;
  readonly snapToEdges: boolean;
  /** Set in an exported page, where nothing is saved and so no lines are added or removed. */
  readonly isViewer?: boolean;
}

/** What a code lens asks of a puzzle. */
export type PuzzleAction = 'play' | 'showSolution';

export type HistoryStep = 'undo' | 'redo';

export interface FileVersion {
  readonly uri: string;
  readonly version: number;
}

export interface OpenedFile extends FileVersion {
  readonly text: string;
  readonly settings: PreviewSettings;
  readonly isRulesFile?: boolean;
  /** Set for another tool's file. */
  readonly imported?: ImportSettings;
}

export interface FileChange {
  readonly version: number;
  readonly changes: readonly TextChange[];
}

export interface FileMove {
  readonly from: string;
  /** Absent if it was closed unsaved. */
  readonly to?: string;
}

export interface PuzzleOrder {
  readonly action: PuzzleAction;
  readonly field: number;
}

/** The first message of each page, outside JSON-RPC. It ends the connection to the previous page. */
export const GREETING = 'hello';

export const ToWebview = {
  /** The answer to the greeting and to `resend`, and how the preview is switched to another file. */
  open: new NotificationType<OpenedFile>('open'),
  /** Leads from the version before. */
  change: new NotificationType<FileChange>('change'),
  close: new NotificationType0('close'),
  /** An image has changed, appeared or gone, so each must be asked for again. */
  images: new NotificationType0('images'),
  /** The entries that the baseline has for a `.rects` file. They follow its text. */
  accepted: new NotificationType<Pick<ImportSettings, 'accepted'>>('accepted'),
  moved: new NotificationType<FileMove>('moved'),
  /** The user has moved the editor's cursors. The main one is first. */
  cursors: new NotificationType<{ readonly lines: readonly LineSpan[] }>('cursors'),
  settings: new NotificationType<PreviewSettings>('settings'),
  order: new NotificationType<PuzzleOrder>('order'),
};

/** A request that changes the text is answered after its `change`, with whether it did. */
export const FromWebview = {
  /** The preview has missed a version, and needs the whole text. */
  resend: new NotificationType0('resend'),
  showing: new NotificationType<{ readonly uri: string; readonly field: number }>('showing'),
  /** Refused unless the document is still at that version. */
  edit: new RequestType<FileVersion & { readonly edits: readonly RangeEdit[] }, boolean, void>(
    'edit',
  ),
  history: new RequestType<{ readonly step: HistoryStep }, boolean, void>('history'),
  /** A file that the shown one names, such as a tileset. If it changes, `open` comes again. */
  dependency: new RequestType<DependencyQuestion, DependencyAnswer, void>('dependency'),
  /** The address of the first of these paths that is a file in the workspace. */
  image: new RequestType<{ readonly paths: readonly string[] }, string | null, void>('image'),
  imageFiles: new RequestType<{ readonly uri: string }, ImageFiles | null, void>('imageFiles'),
  /** Shows the label file of this name, which is beside the shown one. */
  openImageFile: new NotificationType<{ readonly uri: string; readonly name: string }>(
    'openImageFile',
  ),
  /** Shows the next label file that has a problem. False if there is no other. */
  nextImageFile: new RequestType<
    { readonly uri: string; readonly direction: 1 | -1 },
    boolean,
    void
  >('nextImageFile'),
  save: new NotificationType0('save'),
  reveal: new NotificationType<{ readonly line: FileLine; readonly character?: number }>('reveal'),
  solve: new RequestType<FileVersion & { readonly question: SolveQuestion }, Verdict | null, void>(
    'solve',
  ),
};

/** What VS Code keeps for a webview that is hidden, and across a reload of the window. */
export interface SavedPreview {
  readonly uri: string;
  /** The most recently saved is last. */
  readonly entries: readonly SavedEntry[];
}

/** A piece of view state. */
export interface SavedEntry {
  readonly uri: string;
  /** Absent for what belongs to the whole file. */
  readonly field?: number;
  readonly key: string;
  readonly value: unknown;
}
