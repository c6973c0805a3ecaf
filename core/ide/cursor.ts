import type { Position } from 'vscode-languageserver-types';
import type { RectsField, RectsDocument } from '../document';
import type { FileLine, Span } from '../diagnostics';
import { MAX_LINE_CHARACTERS, type Home } from '../syntax';

/** A position that is known to lie in the text, with what every feature needs of its line. */
export interface Cursor extends Position {
  readonly line: FileLine;
  readonly document: RectsDocument;
  readonly text: string;
  /** Undefined above the first field. */
  readonly field: RectsField | undefined;
}

/** Returns undefined below the last line, and on a line too long to be read. */
export function cursorAt(document: RectsDocument, position: Position): Cursor | undefined {
  const { line } = position;
  const text = document.source.line(line);
  if (line < 0 || line >= document.source.lineCount) return undefined;
  // A character is at most two UTF-16 units.
  if (text.length > 2 * MAX_LINE_CHARACTERS) return undefined;
  const character = Math.max(0, Math.min(position.character, text.length));
  return { document, line, character, text, field: document.fieldAt(line) };
}

export function isInSection({ document, line, field }: Cursor): boolean {
  return !field && document.sections.some(({ firstLine }) => firstLine <= line);
}

export function homeAt(document: RectsDocument, line: FileLine): Home {
  return document.fieldAt(line)?.kind ?? (document.isRulesFile ? 'rules' : 'layout');
}

/** The span under a cursor, or else the one that ends just before it. */
export function spanAt<Item extends Span>(
  spans: readonly Item[],
  character: number,
): Item | undefined {
  return spans.findLast(({ start, end }) => start <= character && character <= end);
}
