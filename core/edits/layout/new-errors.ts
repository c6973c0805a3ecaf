import type { RectsLayout } from '../../document';
import type { Diagnostic } from '../../diagnostics';

/** An error on a line that had none. Lines have come or gone, so they are known by their text. */
export function newErrorOf(before: RectsLayout, after: RectsLayout): Diagnostic | undefined {
  const errorsOf = ({ diagnostics }: RectsLayout): Diagnostic[] =>
    diagnostics.filter(({ severity }) => severity === 'error');
  const wrong = new Set(errorsOf(before).map(({ line }) => before.field.text.line(line)));
  return errorsOf(after).find(({ line }) => !wrong.has(after.field.text.line(line)));
}
