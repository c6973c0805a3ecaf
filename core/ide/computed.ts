import type { RectsDocument } from '../document';
import type { Exact } from '../geometry';
import type { Formula } from '../syntax';

/** What a formula, or a part of one, comes to on a line of the file. Undefined if it is wrong. */
export function computedAt(
  document: RectsDocument,
  line: number,
  formula: Formula,
): Exact | undefined {
  const placed = document.fieldAt(line);
  const value =
    placed?.kind === 'layout'
      ? placed.evaluation.calculate(line - placed.firstLine, formula)
      : document.values.calculate(formula);
  return Number.isNaN(value) ? undefined : value;
}
