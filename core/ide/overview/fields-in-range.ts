import type { Range } from 'vscode-languageserver-types';
import type { RectsField, RectsDocument } from '../../document';
import { lineInField, lineInFile, type FieldLine } from '../../diagnostics';
import { bisect } from '../../geometry';

/** A field's lines `from` up to `to`, counted from its first. */
export interface FieldPart {
  readonly field: RectsField;
  readonly from: FieldLine;
  readonly to: FieldLine;
}

/** The fields that have a line in a range. */
export function* fieldsIn(document: RectsDocument, { start, end }: Range): Generator<FieldPart> {
  const { fields } = document;
  const first = bisect(
    fields.length,
    (at) => lineInFile(fields[at], fields[at].parsed.text.lineCount) > start.line,
  );
  for (let at = first; at < fields.length; at++) {
    const field = fields[at];
    if (field.firstLine > end.line) return;
    yield { field, from: lineInField(field, start.line), to: lineInField(field, end.line + 1) };
  }
}
