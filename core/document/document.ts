import type { TextEdit } from 'vscode-languageserver-types';
import type { Diagnostic, FileLine, Place } from '../diagnostics';
import type { Refusal } from '../scene';
import type { TextChange, TextPosition } from '../syntax';
import type { DiagnosticQuery } from './diagnostics';
import type { DocumentField, DocumentLayout } from './fields';
import type { ImportedFile } from './imported-file';
import type { RectsDocument } from './rects-document';

/** One immutable version of a file: a `.rects` file, or another tool's map, atlas or label set. */
export interface Document {
  readonly fields: readonly DocumentField[];
  readonly text: string;
  /** The document itself if it is a `.rects` file, for callers that edit statements. */
  readonly rects: RectsDocument | undefined;
  /** Set if it is another tool's file. */
  readonly imported: ImportedFile | undefined;
  /** The `.rects` text of its puzzles: itself, or what a collection of levels was converted to. */
  readonly puzzles: RectsDocument | undefined;
  /** Set if Rects cannot write to a file of this format. */
  readonly readOnlyReason: string | undefined;

  /** Returns the diagnostics in file order. Each is built only when it is read. */
  diagnostics(query?: DiagnosticQuery): Iterable<Diagnostic>;
  /** Each change applies to the text that the previous one left, as in the protocol. */
  edit(changes: readonly TextChange[]): this;
  /** Applies edits that do not overlap, and whose ranges are all in this version. */
  withEdits(edits: readonly TextEdit[]): this;
  /** Returns the edits that delete objects of another tool's file, given by their indexes. */
  deletionOf(objects: readonly number[]): TextEdit[] | Refusal;
  lineText(line: FileLine): string;
  /** Returns the field that a position is in, or else the nearest one above it. */
  fieldAt(line: FileLine, character?: number): DocumentField | undefined;
  /** Returns the rectangle at a position. In another tool's file, the nearest above will do. */
  rectNear(position: TextPosition): { field: DocumentLayout; n: number } | undefined;
  /** Returns where a field starts in the text. */
  startOf(field: DocumentField): Place | undefined;
  /** Returns where a line of `puzzles` comes from in the file. */
  placeOfPuzzleLine(line: FileLine): Place;
  /** Returns where a field's image may be, relative to the file's folder, the likeliest first. */
  imagePaths(field: number): string[];
  /** Whether any `let` has this name. */
  hasValue(name: string): boolean;
}

/** Returns the errors that make some fields, or else the whole file, unusable. */
export function errorsOf(document: Document, field?: DiagnosticQuery['field']): Diagnostic[] {
  return [...document.diagnostics({ field, only: 'invalid' })];
}
