import type { RectsDocument } from '../document';
import { lineInField, type FileLine } from '../diagnostics';
import type { Exact } from '../geometry';
import type { Formula } from '../syntax';

/** Evaluates a formula, or a part of one, on a line of the file. Undefined if it is invalid. */
export function computedAt(
  document: RectsDocument,
  line: FileLine,
  formula: Formula,
): Exact | undefined {
  const field = document.fieldAt(line);
  const value =
    field?.kind === 'layout'
      ? field.evaluation.calculate(lineInField(field, line), formula)
      : document.values.calculate(formula);
  return Number.isNaN(value) ? undefined : value;
}
