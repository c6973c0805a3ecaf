import { rectDiagnosticsOf, type Document, type DocumentLayout } from '../../../core/document';
import { counted, type Diagnostic, type FileLine, type Severity } from '../../../core/diagnostics';
import { overlapGroups } from '../../../core/layout';
import type { PreviewHost } from '../host';
import { nameSome } from './descriptions';

/** One row of the list of problems. */
export interface Problem {
  readonly severity: Severity;
  readonly message: string;
  /** What it is about: some rectangles, or else a line of the file. */
  readonly about: readonly number[] | FileLine;
}

/** A layout's problems, errors first, less those that the baseline accepts. Each is built only when it is read. */
export class ProblemList {
  private readonly problems: Problem[] = [];
  private readonly rest: Iterator<Problem, void>;

  constructor(
    document: Document,
    private readonly field: DocumentLayout,
    isAccepted?: PreviewHost['isAccepted'],
  ) {
    this.rest = problemsOf(document, field, isAccepted);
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

function* problemsOf(
  document: Document,
  field: DocumentLayout,
  isAccepted: PreviewHost['isAccepted'],
): Generator<Problem, void> {
  const { layout } = field;
  const isNew = (it: Diagnostic): boolean => !isAccepted?.(document, it);
  const hasNewOverlap = (n: number): boolean =>
    rectDiagnosticsOf(field, n).some((it) => it.code === 'overlap' && isNew(it));
  const ofLine = ({ code, severity, message, line }: Diagnostic): Problem => ({
    severity,
    message: code === 'probe' ? message : `Line ${line + 1}: ${message}`,
    about: line,
  });
  for (const found of document.diagnostics({ field, only: 'statements' })) {
    if (found.severity === 'error') yield ofLine(found);
  }
  for (const whole of overlapGroups(layout)) {
    const group = isAccepted ? whole.filter(hasNewOverlap) : whole;
    if (group.length === 0) continue;
    const names = nameSome(layout, group);
    const message =
      group.length === 2
        ? `${names} overlap.`
        : `${counted(group.length, 'rectangle')} overlap: ${names}.`;
    yield { severity: 'warning', message, about: group };
  }
  const ofLines: Problem[] = [];
  for (const found of document.diagnostics({ field, withoutOverlaps: true, routes: 'quick' })) {
    if (!isNew(found)) continue;
    const { code, severity, message, subject } = found;
    if (!subject) {
      if (severity !== 'error') ofLines.push(ofLine(found));
      continue;
    }
    const { rect, partners, partnerCount } = subject;
    const isListedAbove = code === 'too-close' && partnerCount === 1 && partners[0] < rect;
    // Of a duplicate only the copy is selected, so that Delete leaves the original.
    const isPair = code === 'class-conflict';
    if (!isListedAbove) yield { severity, message, about: isPair ? [...partners, rect] : [rect] };
  }
  yield* ofLines;
}
