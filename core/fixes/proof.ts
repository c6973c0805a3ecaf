// No fix is offered on trust: each is first tried on a copy of the document.
import type { Code, Diagnostic } from '../diagnostics';
import type { Document, DocumentLayout } from '../document';
import { contains, isSameBox, union } from '../geometry';
import { flagOf, type Layout } from '../layout';
import type { FixTarget } from './target';

/** Whether an edit removes the diagnostic from every copy of its line, and adds none anywhere. */
export function solves({ document, field, n, check }: FixTarget, edited: Document): boolean {
  const after = counterpartOf(field, edited);
  if (!after) return false;
  const { first, end } = field.origins.copiesOf(n);
  const statements = (it: Document, own: DocumentLayout): Map<Code, number> =>
    countByCode(it.diagnostics({ field: own, only: 'statements' }));
  return (
    !after.layout.problems.subarray(first, end).some((flags) => flags & flagOf(check)) &&
    worsenedRects(field.layout, after.layout).length === 0 &&
    isWithin(statements(edited, after), statements(document, field))
  );
}

/** Returns the same field after an edit, if it still has as many rectangles. */
export function counterpartOf(field: DocumentLayout, edited: Document): DocumentLayout | undefined {
  const after = edited.fields.at(field.number);
  const isSame = after?.kind === 'layout' && after.layout.rects.count === field.layout.rects.count;
  return isSame ? after : undefined;
}

/** Returns the rectangles that have a new problem or a new partner, or that left their map. */
export function worsenedRects(before: Layout, after: Layout): number[] {
  const { problems, rects, pairCodes } = after;
  const [known, { edge }] = [before.problems, after.scene];
  const hasChanged = (n: number): boolean =>
    !isSameBox(rects.box(n), before.rects.box(n)) || after.parentOf(n) !== before.parentOf(n);
  // Flags alone would miss a new pair between two rectangles that both had other partners.
  const hasNewPartner = (n: number): boolean =>
    pairCodes.some(
      (code) => !after.partners.forEach(n, code, (it) => before.diagnosticBetween(n, it) === code),
    );
  const worsened: number[] = [];
  for (let n = 0; n < rects.count; n++) {
    const isWorse =
      (problems[n] & ~known[n]) !== 0 ||
      (after.hasPartner(n) && hasChanged(n) && hasNewPartner(n)) ||
      (edge !== undefined && !contains(union(edge, before.rects.box(n)), rects.box(n)));
    if (isWorse) worsened.push(n);
  }
  return worsened;
}

/** Whether no kind of error has become more frequent, and `fixed` is gone if it is an error. */
export function makesNoNewError(before: Document, after: Document, fixed?: Diagnostic): boolean {
  const left = errorsIn(after);
  const known = countByCode(errorsIn(before));
  if (fixed?.severity !== 'error') return isWithin(countByCode(left), known);
  known.set(fixed.code, (known.get(fixed.code) ?? 0) - 1);
  const next = left.find((error) => wasHiddenBy(fixed, error));
  return isWithin(countByCode(left.filter((error) => error !== next)), known);
}

/** A line that cannot be parsed shows only its first mistake, so the fix did not cause the next one. */
function wasHiddenBy({ code, line, start, suggestion }: Diagnostic, error: Diagnostic): boolean {
  if (code !== 'syntax' || suggestion === undefined || error.line !== line) return false;
  return error.end <= start || error.start >= start + suggestion.length;
}

function errorsIn(document: Document): Diagnostic[] {
  return [...document.diagnostics({ only: 'statements' })].filter((it) => it.severity === 'error');
}

function countByCode(diagnostics: Iterable<Diagnostic>): Map<Code, number> {
  const counts = new Map<Code, number>();
  for (const { code } of diagnostics) counts.set(code, (counts.get(code) ?? 0) + 1);
  return counts;
}

function isWithin(counts: ReadonlyMap<Code, number>, limits: ReadonlyMap<Code, number>): boolean {
  return [...counts].every(([code, count]) => count <= (limits.get(code) ?? 0));
}

/** Whether reading another tool's file reports no kind of problem more often than before. */
export function readsAsWell(before: Document, after: Document): boolean {
  const [known, now] = [before, after].map((it) => countByCode(it.diagnostics({ field: 'none' })));
  return isWithin(now, known);
}
