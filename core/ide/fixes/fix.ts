import type { TextEdit } from 'vscode-languageserver-types';
import type { RectsDocument } from '../../document/document';
import type { Place } from '../../findings/finding';
import { rangeOf } from '../ranges';

export interface Fix {
  /** It also tells this fix from the others for its line. */
  readonly title: string;
  readonly edits: readonly TextEdit[];
}

/** `firstLine` is that of the field, for a place inside one. */
export function replace(place: Place, newText: string, firstLine = 0): TextEdit {
  return { range: rangeOf(place, firstLine), newText };
}

export function insertAt(line: number, character: number, newText: string): TextEdit {
  return replace({ line, start: character, end: character }, newText);
}

/** The document as the edits would leave it. All their ranges are in the text as it is now. */
export function withEdits(document: RectsDocument, edits: readonly TextEdit[]): RectsDocument {
  const lastFirst = edits
    .toSorted(
      ({ range: { start: a } }, { range: { start: b } }) =>
        a.line - b.line || a.character - b.character,
    )
    .reverse();
  return document.edit(lastFirst.map(({ range, newText }) => ({ range, text: newText })));
}
