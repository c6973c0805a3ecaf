import type { PlacedLayout } from '../../../core/document/document';
import { lineFindingsIn, rectFindingsOf, reportedMarks } from '../../../core/document';
import { counted } from '../../../core/findings/prose';
import type { Severity } from '../../../core/findings/codes';
import { MARKS } from '../../../core/layout/marks';
import { overlapGroups } from '../../../core/layout/overlap-groups';
import { nameSome } from './descriptions';

/** One line of the list of findings. */
export interface Entry {
  readonly severity: Severity;
  readonly message: string;
  /** All that it is about, counted from the field's first line. */
  readonly lines: readonly number[];
}

/** A layout's findings, the gravest first. They are worded only as far as they are read. */
export class Findings {
  private readonly entries: Entry[] = [];
  private readonly rest: Iterator<Entry, void>;

  constructor(placed: PlacedLayout) {
    this.rest = entriesOf(placed);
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

function* entriesOf(placed: PlacedLayout): Generator<Entry, void> {
  const { layout, origins, firstLine } = placed;
  const marks = reportedMarks(placed);
  const ofLines = lineFindingsIn(placed).map(({ severity, message, line }) => ({
    severity,
    message: severity === 'information' ? message : `Line ${firstLine + line + 1}: ${message}`,
    lines: [line],
  }));
  yield* ofLines.filter(({ severity }) => severity === 'error');
  for (const group of overlapGroups(layout)) {
    const names = nameSome(layout, group);
    const message =
      group.length === 2
        ? `${names} overlap.`
        : `${counted(group.length, 'rectangle')} overlap: ${names}.`;
    yield { severity: 'warning', message, lines: group.map((n) => origins.line(n)) };
  }
  for (let n = 0; n < marks.length; n++) {
    if ((marks[n] & ~MARKS.overlap) === 0) continue;
    for (const { code, severity, message, line, related = [] } of rectFindingsOf(
      { ...placed, firstLine: 0 },
      n,
    )) {
      const isToldAbove = code === 'too-close' && related.length === 1 && related[0].line < line;
      if (code !== 'overlap' && !isToldAbove) yield { severity, message, lines: [line] };
    }
  }
  yield* ofLines.filter(({ severity }) => severity !== 'error');
}
