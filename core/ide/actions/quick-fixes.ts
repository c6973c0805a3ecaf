import { CodeActionKind, type Range } from 'vscode-languageserver-types';
import {
  rectDiagnosticsOf,
  reportedMarks,
  verdictDiagnostics,
  type RectsDocument,
} from '../../document';
import { lineInField, type FileLine, type Diagnostic } from '../../diagnostics';
import { codesOf } from '../../layout';
import type { Verdict } from '../../solver';
import { rangeOf } from '../ranges';
import { withEdits, type Action, type Fix } from './fix';
import { lineFixes, parFix } from './line-fixes';
import { makesNoNewError } from './proof';
import { rectFixes } from './rect-fixes';

/** Editors ask at every move of the cursor, so a long selection gets fixes for its start only. */
const MAX_LINES = 3;

/** The fixes for the lines of a range. `verdictOf` gives the verdicts that are known by now. */
export function quickFixesIn(
  document: RectsDocument,
  { start, end }: Range,
  verdictOf: (field: number) => Verdict | undefined,
): Action[] {
  const lineCount = Math.min(end.line - start.line + 1, MAX_LINES);
  const lines = Array.from({ length: lineCount }, (_, at) => start.line + at);
  return lines.flatMap((line) => fixesOn(document, line, verdictOf));
}

function fixesOn(
  document: RectsDocument,
  line: FileLine,
  verdictOf: (field: number) => Verdict | undefined,
): Action[] {
  const fixes: Action[] = [];
  const range = rangeOf({ line, start: 0, end: 0 });
  const offer = (some: readonly Fix[], diagnostic?: Diagnostic): void => {
    some.forEach((fix, at) => {
      const isNew = fixes.every(({ title }) => title !== fix.title);
      const isPreferred = at === 0 && diagnostic !== undefined;
      if (isNew)
        fixes.push({ ...fix, kind: CodeActionKind.QuickFix, range, diagnostic, isPreferred });
    });
  };
  const offerForText = (found: Diagnostic): void => {
    const isSafe = ({ edits }: Fix): boolean =>
      makesNoNewError(document, withEdits(document, edits), found);
    offer(lineFixes(document, found).filter(isSafe), found);
  };

  const placed = document.fieldAt(line);
  let verdicts: Diagnostic[] = [];
  if (placed?.kind === 'puzzle' && line === placed.firstLine) {
    const verdict = verdictOf(placed.number);
    if (verdict) verdicts = verdictDiagnostics(placed, verdict);
    if (verdict?.outcome === 'solved') offer(parFix(placed, verdict.moves));
  }
  for (const found of document.diagnostics({
    field: placed ?? 'none',
    only: 'statements',
    verdicts,
  })) {
    if (found.line === line) offerForText(found);
  }
  const n =
    placed?.kind === 'layout' ? placed.origins.numberAt(lineInField(placed, line)) : undefined;
  if (placed?.kind === 'layout' && n !== undefined) {
    const marks = reportedMarks(placed);
    for (let copy = n, { end } = placed.origins.copiesOf(n); copy < end; copy++) {
      if (marks[copy] === 0) continue;
      const diagnostics = rectDiagnosticsOf(placed, copy);
      codesOf(marks[copy]).forEach((code, at) =>
        code === 'duplicate-name'
          ? offerForText(diagnostics[at])
          : offer(rectFixes(document, placed, copy, code), diagnostics[at]),
      );
    }
  }
  return fixes;
}
