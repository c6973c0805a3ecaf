// All that the extension and the preview's webview say to each other.
import type { Verdict } from '../core/solver/verdict';
import type { TextChange } from '../core/syntax/source';

/** Replaces a range. The edits of one request all refer to the same text, and do not overlap. */
export type RangeEdit = Required<TextChange>;

/** The lines that one cursor or selection is on, both included. */
export interface LineSpan {
  readonly first: number;
  readonly last: number;
}

export interface PreviewSettings {
  readonly snapToGrid: boolean;
  readonly snapToEdges: boolean;
}

/** What a code lens asks of a puzzle. */
export type PuzzleAction = 'play' | 'showSolution';

export type HistoryStep = 'undo' | 'redo';

/** As `SolveParams` in the server's protocol, without the document. */
export interface SolveQuestion {
  /** The field's number. */
  readonly field: number;
  /** Each piece's anchor. The default is the start. */
  readonly position?: readonly number[];
  /** Search up to the large limit, not the live one. */
  readonly thorough?: boolean;
}

export type ToWebview =
  /** The answer to `ready`, and how the preview is turned to another file. */
  | {
      readonly type: 'open';
      readonly uri: string;
      readonly version: number;
      readonly text: string;
      readonly settings: PreviewSettings;
    }
  /** Leads from the version before. A webview that is not at that one says `ready` again. */
  | { readonly type: 'change'; readonly version: number; readonly changes: readonly TextChange[] }
  | { readonly type: 'close' }
  /** An undo is over, and the focus that it took to the text is the preview's again. */
  | { readonly type: 'focus' }
  /** A file has a new name or, if it was closed unsaved, none. */
  | { readonly type: 'moved'; readonly from: string; readonly to?: string }
  /** The user has moved the editor's cursors. The main one is first. */
  | { readonly type: 'cursors'; readonly lines: readonly LineSpan[] }
  | { readonly type: 'settings'; readonly settings: PreviewSettings }
  | { readonly type: 'order'; readonly action: PuzzleAction; readonly field: number }
  /** Comes after the `change` that the edit made. */
  | { readonly type: 'edited'; readonly id: number; readonly isApplied: boolean }
  | { readonly type: 'solved'; readonly id: number; readonly verdict: Verdict | null };

export type FromWebview =
  | { readonly type: 'ready' }
  /** Refused unless the document is still at that version. */
  | {
      readonly type: 'edit';
      readonly id: number;
      readonly uri: string;
      readonly version: number;
      readonly edits: readonly RangeEdit[];
    }
  | { readonly type: 'history'; readonly step: HistoryStep }
  | { readonly type: 'save' }
  | { readonly type: 'reveal'; readonly line: number }
  | {
      readonly type: 'solve';
      readonly id: number;
      readonly uri: string;
      readonly version: number;
      readonly question: SolveQuestion;
    }
  | { readonly type: 'cancel'; readonly id: number };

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
