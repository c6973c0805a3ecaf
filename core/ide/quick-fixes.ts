import type { Range } from 'vscode-languageserver-types';
import type { RectsDocument } from '../document/document';
import { readyFindingsOf, rectFindingsOf, reportedMarks } from '../document';
import { verdictFindings } from '../document/verdicts';
import type { Finding } from '../findings/finding';
import { codesOf } from '../layout';
import type { Verdict } from '../solver/verdict';
import type { Fix } from './fixes/fix';
import { lineFixes, parFix } from './fixes/line-fixes';
import { rectFixes } from './fixes/rect-fixes';

export interface QuickFix extends Fix {
  readonly line: number;
  /** What it mends. Setting a first `par=` mends nothing. */
  readonly finding?: Finding;
  /** The first fix for its finding. */
  readonly isPreferred: boolean;
}

/** Editors ask at every move of the cursor, so a long selection gets fixes for its start only. */
const MOST_LINES = 3;

/** The fixes for the lines of a range. `verdictOf` gives the verdicts that are known by now. */
export function quickFixesIn(
  document: RectsDocument,
  { start, end }: Range,
  verdictOf: (field: number) => Verdict | undefined,
): QuickFix[] {
  const lineCount = Math.min(end.line - start.line + 1, MOST_LINES);
  const lines = Array.from({ length: lineCount }, (_, at) => start.line + at);
  return lines.flatMap((line) => fixesOn(document, line, verdictOf));
}

function fixesOn(
  document: RectsDocument,
  line: number,
  verdictOf: (field: number) => Verdict | undefined,
): QuickFix[] {
  const fixes: QuickFix[] = [];
  const offer = (some: readonly Fix[], finding?: Finding): void => {
    some.forEach((fix, at) => {
      const isNew = fixes.every(({ title }) => title !== fix.title);
      if (isNew)
        fixes.push({ ...fix, line, finding, isPreferred: at === 0 && finding !== undefined });
    });
  };

  const placed = document.fieldAt(line);
  let verdicts: Finding[] = [];
  if (placed?.kind === 'puzzle' && line === placed.firstLine) {
    const verdict = verdictOf(placed.number);
    if (verdict) verdicts = verdictFindings(placed, verdict);
    if (verdict?.outcome === 'solved') offer(parFix(placed, verdict.moves));
  }
  for (const found of placed
    ? readyFindingsOf(document, verdicts, placed)
    : document.strayFindings) {
    if (found.line === line) offer(lineFixes(document, found), found);
  }
  const n =
    placed?.kind === 'layout' ? placed.origins.numberAt(line - placed.firstLine) : undefined;
  if (placed?.kind === 'layout' && n !== undefined) {
    const marks = reportedMarks(placed);
    for (let copy = n, { end } = placed.origins.copiesOf(n); copy < end; copy++) {
      if (marks[copy] === 0) continue;
      const findings = rectFindingsOf(placed, copy);
      codesOf(marks[copy]).forEach((code, at) =>
        offer(rectFixes(document, placed, copy, code), findings[at]),
      );
    }
  }
  return fixes;
}
