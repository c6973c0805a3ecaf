import {
  byPlace,
  counted,
  diagnostic,
  inFile,
  lineInField,
  lineInFile,
  type FileLine,
  type Diagnostic,
  type Severity,
} from '../diagnostics';
import {
  DiagnosticSeverity,
  DiagnosticTag,
  type Diagnostic as LspDiagnostic,
} from 'vscode-languageserver-types';
import {
  probeDiagnosticOf,
  readyDiagnosticsOf,
  rectDiagnosticsOf,
  reportedMarks,
} from '../document';
import type { Document, DocumentLayout } from '../document';
import { countMarks } from '../layout';
import { rangeOf } from './ranges';

/** VS Code draws no more squiggles than this. */
const MAX_DIAGNOSTICS = 500;

const SEVERITIES: Record<Severity, DiagnosticSeverity> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export function toLspDiagnostic(uri: string, found: Diagnostic): LspDiagnostic {
  return {
    range: rangeOf(found),
    severity: SEVERITIES[found.severity],
    code: found.code,
    source: 'rects',
    message: found.message,
    tags: found.code === 'unused-allow' ? [DiagnosticTag.Unnecessary] : undefined,
    relatedInformation: found.related?.map((related) => ({
      location: { uri, range: rangeOf(related) },
      message: related.message,
    })),
  };
}

/** Diagnostics on one line, which are put into words only if they are chosen. */
interface Candidate {
  readonly line: number;
  readonly isError: boolean;
  readonly diagnostics: () => Diagnostic[];
}

/** As many diagnostics as an editor can show, in order: errors first, then those nearest to a line. */
export function diagnosticsToShow(
  document: Document,
  nearLine: FileLine,
  verdicts: readonly Diagnostic[] = [],
): Diagnostic[] {
  const candidates = readyDiagnosticsOf(document, verdicts).map((found): Candidate => ({
    line: found.line,
    isError: found.severity === 'error',
    diagnostics: () => [found],
  }));
  let total = candidates.length;
  for (const placed of document.fields) {
    if (placed.kind !== 'layout') continue;
    const { probes } = placed;
    total += countMarks(reportedMarks(placed)) + probes.length;
    candidates.push(...markedNear(placed, nearLine));
    for (const probe of probes) {
      const diagnostics = (): Diagnostic[] => [inFile(placed, probeDiagnosticOf(placed, probe))];
      candidates.push({ line: lineInFile(placed, probe.line), isError: false, diagnostics });
    }
  }

  const distance = ({ line }: Candidate): number => Math.abs(line - nearLine);
  candidates.sort((a, b) => Number(b.isError) - Number(a.isError) || distance(a) - distance(b));
  const room = total <= MAX_DIAGNOSTICS ? total : MAX_DIAGNOSTICS - 1;
  const chosen: Diagnostic[] = [];
  for (let at = 0; chosen.length < room; at++) chosen.push(...candidates[at].diagnostics());
  const shown = chosen.slice(0, room).sort(byPlace);
  return total > room ? [leftOut(total - room), ...shown] : shown;
}

/** The marked rectangles nearest to a line: enough on either side to fill the list alone. */
function markedNear(placed: DocumentLayout, nearLine: FileLine): Candidate[] {
  const { origins } = placed;
  const marks = reportedMarks(placed);
  const below = origins.countAbove(lineInField(placed, nearLine));
  const candidates: Candidate[] = [];
  for (const step of [-1, 1]) {
    const enough = candidates.length + MAX_DIAGNOSTICS;
    for (let n = step < 0 ? below - 1 : below; n >= 0 && n < marks.length; n += step) {
      if (marks[n] === 0) continue;
      const diagnostics = (): Diagnostic[] => rectDiagnosticsOf(placed, n);
      const line = lineInFile(placed, origins.line(n));
      if (candidates.push({ line, isError: false, diagnostics }) === enough) break;
    }
  }
  return candidates;
}

function leftOut(count: number): Diagnostic {
  const message = `${counted(count, 'more diagnostic')} left out. Errors come first, then those nearest to your last edit. The command rects check lists them all.`;
  return diagnostic('left-out', { line: 0, start: 0, end: 0 }, message);
}
