import type { RectsLayout, RectsDocument } from '../../document';
import { lineInFile, shortened, type FieldLine } from '../../diagnostics';
import type { Refusal } from '../../scene';
import { wordsOf } from '../../syntax';
import { toChanges, type RangeEdit } from '../planner';
import { newErrorOf } from './new-errors';

/** It is refused if a formula that stays would lose what it is measured from. */
export function planDeletion(
  document: RectsDocument,
  placed: RectsLayout,
  lines: readonly FieldLine[],
): { readonly edits: readonly RangeEdit[] } | Refusal {
  const edits = removeStatements(placed, lines);
  if (!placed.evaluation.isComputed) return { edits };
  const after = document.edit(toChanges(edits)).fields.at(placed.number);
  const error = after?.kind === 'layout' ? newErrorOf(placed, after) : undefined;
  if (!after || !error) return { edits };
  const needy = shortened(after.field.text.line(error.line).trim());
  return { refusal: `This line still needs it: ${needy}` };
}

/** Removes the statements on these lines of a field. A line goes too, unless it has a comment. */
export function removeStatements(placed: RectsLayout, lines: readonly FieldLine[]): RangeEdit[] {
  return lines.map((inField) => {
    const { words, comment } = wordsOf(placed.field.text.line(inField));
    const line = lineInFile(placed, inField);
    const start = { line, character: comment ? words[0].start : 0 };
    // At the end of a file with no last line end, an editor takes this for the end of the text.
    const end = comment ? { line, character: comment.start } : { line: line + 1, character: 0 };
    return { range: { start, end }, newText: '' };
  });
}
