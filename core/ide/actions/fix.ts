import type { Range, TextEdit } from 'vscode-languageserver-types';
import { toChanges, type Editable } from '../../edits';
import type { FileLine, Diagnostic, Place } from '../../diagnostics';
import type { Source } from '../../syntax';
import { rangeOf } from '../ranges';

export interface Fix {
  /** It also tells this fix from the others for its line. */
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

/** A quick fix or a refactoring, as it is offered. */
export interface Action extends Fix {
  /** One of the protocol's kinds of code action. */
  readonly kind: string;
  /** Asking for this range gives it again. */
  readonly range: Range;
  /** What it mends, if anything. */
  readonly diagnostic?: Diagnostic;
  /** The first fix for its diagnostic. */
  readonly isPreferred?: boolean;
}

export function replace(place: Place, newText: string): TextEdit {
  return { range: rangeOf(place), newText };
}

export function insertAt(line: FileLine, character: number, newText: string): TextEdit {
  return replace({ line, start: character, end: character }, newText);
}

/** Makes a new line with this number, also after a last line that has no line end. */
export function insertLine(source: Source, line: FileLine, text: string): TextEdit {
  if (line > 0) return insertAt(line - 1, source.line(line - 1).length, source.lineEnd + text);
  return insertAt(0, Number(source.line(0).startsWith('\uFEFF')), text + source.lineEnd);
}

/** The document as the edits would leave it. All their ranges are in the text as it is now. */
export function withEdits<File extends Editable>(document: File, edits: readonly TextEdit[]): File {
  return document.edit(toChanges(edits));
}
