import type { Range } from 'vscode-languageserver-types';
import type { PlacedField, RectsDocument } from '../../document';
import { bisect } from '../../geometry';

/** A field's lines `from` up to `to`, counted from its first. */
export interface FieldPart {
  readonly placed: PlacedField;
  readonly from: number;
  readonly to: number;
}

/** The fields that have a line in a range. */
export function* fieldsIn(document: RectsDocument, { start, end }: Range): Generator<FieldPart> {
  const { fields } = document;
  const first = bisect(
    fields.length,
    (at) => fields[at].firstLine + fields[at].field.text.lineCount > start.line,
  );
  for (let at = first; at < fields.length; at++) {
    const placed = fields[at];
    if (placed.firstLine > end.line) return;
    yield { placed, from: start.line - placed.firstLine, to: end.line + 1 - placed.firstLine };
  }
}
