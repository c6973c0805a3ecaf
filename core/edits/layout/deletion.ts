import type { TextEdit } from 'vscode-languageserver-types';
import { lineInFile, shortened, type FieldLine } from '../../diagnostics';
import type { RectsDocument, RectsLayout } from '../../document';
import type { Refusal } from '../../scene';
import { wordsOf } from '../../syntax';
import { newErrorOf } from './new-lines';

/** Deletes statements. It is refused if a formula or a rule that stays refers to one of them. */
export function planDeletion(
  document: RectsDocument,
  field: RectsLayout,
  lines: readonly FieldLine[],
  withComments = false,
): { readonly edits: readonly TextEdit[] } | Refusal {
  const edits = removeStatements(field, lines, withComments);
  const edited = document.withEdits(edits);
  const error = newErrorOf(document, edited, field.number);
  if (!error) return { edits };
  const statement = shortened(edited.source.line(error.line).trim());
  return { refusal: `This line still refers to it: ${statement}` };
}

/** Removes the statements on these lines of a field. Comments stay, unless `withComments`. */
export function removeStatements(
  field: RectsLayout,
  lines: readonly FieldLine[],
  withComments = false,
): TextEdit[] {
  return lines.map((inField) => {
    const { words, comment: found } = wordsOf(field.parsed.text.line(inField));
    const comment = withComments ? undefined : found;
    const line = lineInFile(field, inField);
    const start = { line, character: comment ? words[0].start : 0 };
    // At the end of a file with no last line end, an editor takes this for the end of the text.
    const end = comment ? { line, character: comment.start } : { line: line + 1, character: 0 };
    return { range: { start, end }, newText: '' };
  });
}
