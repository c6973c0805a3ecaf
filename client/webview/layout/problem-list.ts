import { rectDiagnosticsOf, reportedMarks } from '../../../core/document';
import type { Document, DocumentLayout } from '../../../core/document';
import { counted, type FileLine, type Severity } from '../../../core/diagnostics';
import { MARKS, overlapGroups } from '../../../core/layout';
import { nameSome } from './descriptions';

/** One row of the list of problems. */
export interface Problem {
  readonly severity: Severity;
  readonly message: string;
  /** What it is about: some rectangles, or else a line of the file. */
  readonly about: readonly number[] | FileLine;
}

/** A layout's problems, errors first. Each is built only when it is read. */
export class ProblemList {
  private readonly problems: Problem[] = [];
  private readonly rest: Iterator<Problem, void>;

  constructor(
    document: Document,
    private readonly field: DocumentLayout,
  ) {
    this.rest = problemsOf(document, field);
  }

  /** Whether the list still holds for this version of the field. */
  isFor(field: DocumentLayout): boolean {
    const inputs = ['layout', 'diagnostics', 'outerErrors', 'probes', 'firstLine'] as const;
    return inputs.every((key) => field[key] === this.field[key]);
  }

  at(index: number): Problem | undefined {
    return this.take(index + 1).at(index);
  }

  /** The first `count`, or all if there are fewer. */
  take(count: number): Problem[] {
    while (this.problems.length < count) {
      const next = this.rest.next();
      if (next.done) break;
      this.problems.push(next.value);
    }
    return this.problems.slice(0, count);
  }
}

function* problemsOf(document: Document, field: DocumentLayout): Generator<Problem, void> {
  const { layout } = field;
  const marks = reportedMarks(field);
  const ofLines = [...document.diagnostics({ field: field, only: 'statements-and-probes' })].map(
    ({ code, severity, message, line }) => ({
      severity,
      message: code === 'probe' ? message : `Line ${line + 1}: ${message}`,
      about: line,
    }),
  );
  yield* ofLines.filter(({ severity }) => severity === 'error');
  for (const group of overlapGroups(layout)) {
    const names = nameSome(layout, group);
    const message =
      group.length === 2
        ? `${names} overlap.`
        : `${counted(group.length, 'rectangle')} overlap: ${names}.`;
    yield { severity: 'warning', message, about: group };
  }
  for (let n = 0; n < marks.length; n++) {
    if ((marks[n] & ~MARKS.overlap) === 0) continue;
    for (const { code, severity, message, line, related = [] } of rectDiagnosticsOf(field, n)) {
      const isListedAbove = code === 'too-close' && related.length === 1 && related[0].line < line;
      if (code !== 'overlap' && !isListedAbove) yield { severity, message, about: [n] };
    }
  }
  yield* ofLines.filter(({ severity }) => severity !== 'error');
}
