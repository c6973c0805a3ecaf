import type { TextEdit } from 'vscode-languageserver-types';
import type { Document } from '../../core/document';
import type { Diagnostic, FileLine } from '../../core/diagnostics';
import type { Verdict } from '../../core/solver';
import type { HistoryStep, PuzzleAction, SolveQuestion } from '../messages';

/** Keeps JSON values for a view, so that it survives being hidden and a reload. */
export interface ViewStore {
  /** What was last saved under this key, for this field of this file. */
  load(key: string): unknown;
  save(key: string, value: unknown): void;
}

/** All that a view can ask of the world around it. */
export interface PreviewHost extends ViewStore {
  /**
   * Asks for edits to `document`, as one undo step. False if the file has changed since. If true,
   * the new document has arrived.
   */
  edit(document: Document, edits: readonly TextEdit[]): Promise<boolean>;
  /** Undoes or redoes a step in the text. False if there is none; if true, it has arrived. */
  history(step: HistoryStep): Promise<boolean>;
  /** Puts the editor's cursor on a line of the file. The focus stays in the preview. */
  reveal(line: FileLine, character?: number): void;
  /** The address of the first of these images that is in the workspace. */
  findImage(paths: readonly string[]): Promise<string | null>;
  /** Calls `listener` when `findImage` must be asked again. Returns the function that stops it. */
  onImagesChanged(listener: () => void): () => void;
  /** Null if it was aborted, the file has changed since, or the field gets no verdict. */
  solve(question: SolveQuestion, signal: AbortSignal): Promise<Verdict | null>;
  /** Whether the baseline accepts a warning. Absent if it accepts none. */
  readonly isAccepted?: (document: Document, diagnostic: Diagnostic) => boolean;
  /** Goes on to the next image or level that has a problem. Resolves to false if there is no other. */
  leaveField?(direction: Direction): Promise<boolean>;
  /** Says something to a screen reader. */
  announce(text: string): void;
}

export type Direction = 1 | -1;

/** F8 has led to a field, whose view then goes to its first problem, or with -1 to its last. */
export interface Arrival {
  readonly direction: Direction;
}

/** Each click on a code lens makes a new object, so an effect that depends on it runs once. */
export interface Order {
  readonly action: PuzzleAction;
}

/** Undoes or redoes a step in the text, and says how that went. */
export async function stepHistory(host: PreviewHost, step: HistoryStep): Promise<void> {
  const isDone = await host.history(step);
  host.announce(isDone ? { undo: 'Undone.', redo: 'Redone.' }[step] : `Nothing to ${step}.`);
}
