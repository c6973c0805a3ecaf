// No action is offered on trust: each is tried on a copy of the document first.
import type { RectsDocument } from '../../document';
import type { Code, Diagnostic } from '../../diagnostics';

/** Whether `mended` is gone, and no kind of error has become more frequent. */
export function makesNoNewError(
  before: RectsDocument,
  after: RectsDocument,
  mended?: Diagnostic,
): boolean {
  const left = errorsOf(after);
  const known = tally(errorsOf(before));
  if (mended?.severity !== 'error') return isWithin(tally(left), known);
  known.set(mended.code, (known.get(mended.code) ?? 0) - 1);
  const next = left.find((error) => wasHiddenBy(mended, error));
  return isWithin(tally(left.filter((error) => error !== next)), known);
}

/** A line that cannot be read shows only its first mistake. The next is no fault of the fix. */
function wasHiddenBy({ code, line, start, suggestion }: Diagnostic, error: Diagnostic): boolean {
  if (code !== 'syntax' || suggestion === undefined || error.line !== line) return false;
  return error.end <= start || error.start >= start + suggestion.length;
}

function errorsOf(document: RectsDocument): Diagnostic[] {
  return [...document.diagnostics({ only: 'statements' })].filter(
    ({ severity }) => severity === 'error',
  );
}

export function tally(diagnostics: Iterable<Diagnostic>): Map<Code, number> {
  const counts = new Map<Code, number>();
  for (const { code } of diagnostics) counts.set(code, (counts.get(code) ?? 0) + 1);
  return counts;
}

export function isWithin(
  counts: ReadonlyMap<Code, number>,
  most: ReadonlyMap<Code, number>,
): boolean {
  return [...counts].every(([code, count]) => count <= (most.get(code) ?? 0));
}
