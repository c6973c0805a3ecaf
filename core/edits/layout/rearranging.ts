import { isRectsField, type Document, type DocumentLayout } from '../../document';
import { numbersOf, type Box, type Exact } from '../../geometry';
import { AXES, FINEST_TERM, roundTo, unitOf, type Rearrangement } from '../../layout/arranging';
import type { Refusal } from '../../scene';
import { numberTokensOf } from '../../syntax';
import { planBoxes, type Plan } from '../planner';
import { oneOfEachLine } from './family';

/** Plans the edit for a drag. Of the copies of a line, the first that the drag moves decides. */
export function planRearrangement<File extends Document, Field extends DocumentLayout>(
  document: File,
  field: Field,
  shown: Rearrangement,
): Plan<File, Field> | Refusal {
  const wanted = oneOfEachLine(field.origins, shown.moved).map((n) => wantedBox(field, shown, n));
  const roundTerm = (term: Exact): Exact =>
    term % FINEST_TERM === 0 ? term : roundTo(term, unitOf(field.layout, true));
  return planBoxes(document, field, new Map(wanted), isComputed(field) ? roundTerm : undefined);
}

/** Resizing a later copy of a repeat resizes the first one, so that the row keeps its origin. */
function wantedBox({ origins }: DocumentLayout, shown: Rearrangement, n: number): [number, Box] {
  const { shift, layout } = shown;
  if (shift.left === shift.right && shift.top === shift.bottom) return [n, shown.box(n)];
  const { first } = origins.copiesOf(n);
  const [own, box] = [layout.rects.box(n), { ...layout.rects.box(first) }];
  for (const [start, end] of Object.values(AXES)) {
    const cancelled = own[start] === box[start] || shift[start] === shift[end] ? 0 : shift[start];
    box[start] += shift[start] - cancelled;
    box[end] += shift[end] - cancelled;
  }
  return [first, box];
}

/** Whether a change to one rectangle may change others. */
export function isComputed(field: DocumentLayout): boolean {
  return isRectsField(field) && field.evaluation.isComputed;
}

/** False if a formula, a parent or a repeat comes between a rectangle's line and its box. */
export function isTypedAsItIs(field: DocumentLayout, n: number): boolean {
  const statement = isRectsField(field)
    ? field.parsed.text.statementAt(field.origins.line(n))
    : undefined;
  if (statement?.kind !== 'rect') return true;
  const numbers = numbersOf(field.layout.rects.box(n));
  return numberTokensOf(statement).every(({ value }, at) => value === numbers[at]);
}
