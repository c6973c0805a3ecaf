import type { Range, TextEdit } from 'vscode-languageserver-types';
import type { RectsDocument } from '../document';
import { replace } from '../edits';
import { formatLines } from '../syntax';

/** Edits for the lines that change, in a range or else in the whole file. */
export function formattingEdits({ source }: RectsDocument, range?: Range): TextEdit[] {
  const lines = source.toArray();
  const formatted = formatLines(lines);
  const last = lines.length - 1;
  if (formatted[last] !== '') formatted[last] += source.lineEnd;

  const first = range?.start.line ?? 0;
  // A selection of whole lines ends at the start of the next one.
  const end = range
    ? Math.max(first + 1, range.end.line + Number(range.end.character > 0))
    : lines.length;
  return lines.flatMap((old, line) =>
    line < first || line >= end || old === formatted[line]
      ? []
      : replace({ line, start: 0, end: old.length }, formatted[line]),
  );
}
