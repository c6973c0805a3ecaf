import { rectDiagnosticsOf, reportedMarks } from '../../../core/document';
import type { Document, DocumentLayout } from '../../../core/document';
import { counted, type FileLine, type Severity } from '../../../core/diagnostics';
import { MARKS, overlapGroups } from '../../../core/layout';
import { nameSome } from './descriptions';

/** One line of the list of diagnostics. */
export interface Entry {
  readonly severity: Severity;
  readonly message: string;
  /** What it is about: some rectangles, or else a line of the file. */
  readonly about: readonly number[] | FileLine;
}

/** A layout's diagnostics, the gravest first. They are worded only as far as they are read. */
export class Diagnostics {
  private readonly entries: Entry[] = [];
  private readonly rest: Iterator<Entry, void>;

  constructor(document: Document, placed: DocumentLayout) {
    this.rest = entriesOf(document, placed);
  }

  /** The first `count`, or all if there are fewer. */
  take(count: number): Entry[] {
    while (this.entries.length < count) {
      const next = this.rest.next();
      if (next.done) break;
      this.entries.push(next.value);
    }
    return this.entries.slice(0, count);
  }
}

function* entriesOf(document: Document, placed: DocumentLayout): Generator<Entry, void> {
  const { layout } = placed;
  const marks = reportedMarks(placed);
  const ofLines = [...document.diagnostics({ field: placed, only: 'statements-and-probes' })].map(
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
    for (const { code, severity, message, line, related = [] } of rectDiagnosticsOf(placed, n)) {
      const isToldAbove = code === 'too-close' && related.length === 1 && related[0].line < line;
      if (code !== 'overlap' && !isToldAbove) yield { severity, message, about: [n] };
    }
  }
  yield* ofLines.filter(({ severity }) => severity !== 'error');
}
