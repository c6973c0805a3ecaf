import type { Range } from 'vscode-languageserver-types';
import type { PlacedField, RectsDocument } from '../document/document';

/** A field's lines `from` up to `to`, counted from its first. */
export interface FieldPart {
  readonly placed: PlacedField;
  readonly from: number;
  readonly to: number;
}

/** The fields that have a line in a range. */
export function* fieldsIn(document: RectsDocument, { start, end }: Range): Generator<FieldPart> {
  const { fields } = document;
  for (let at = document.fieldAt(start.line)?.number ?? 0; at < fields.length; at++) {
    const placed = fields[at];
    if (placed.firstLine > end.line) return;
    yield { placed, from: start.line - placed.firstLine, to: end.line + 1 - placed.firstLine };
  }
}
