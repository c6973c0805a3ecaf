import { isWritten, type DocumentLayout } from '../../document';
import { numbersOf } from '../../geometry';
import type { Rearrangement } from '../../layout/arranging';
import type { Refusal } from '../../scene';
import { numberTokensOf } from '../../syntax';
import { planBoxes, type Editable, type Plan } from '../planner';
import { oneOfEachLine } from './family';

/** Writes what a drag shows. Of the copies of a line, the first that it moves decides. */
export function planRearrangement<File extends Editable, Field extends DocumentLayout>(
  document: File,
  placed: Field,
  shown: Rearrangement,
): Plan<File, Field> | Refusal {
  const leaders = oneOfEachLine(placed.origins, shown.moved);
  return planBoxes(document, placed, new Map(leaders.map((n) => [n, shown.box(n)])));
}

/** Whether a change to one rectangle may change others. */
export function isComputed(placed: DocumentLayout): boolean {
  return isWritten(placed) && placed.evaluation.isComputed;
}

/** False if a formula, a parent or a repeat comes between a rectangle's line and its box. */
export function isTypedAsItIs(placed: DocumentLayout, n: number): boolean {
  const statement = isWritten(placed)
    ? placed.field.text.statementAt(placed.origins.line(n))
    : undefined;
  if (statement?.kind !== 'rect') return true;
  const numbers = numbersOf(placed.layout.rects.box(n));
  return numberTokensOf(statement).every(({ value }, at) => value === numbers[at]);
}
