import { rangeOf, type Diagnostic, type FileLine, type Severity } from '../diagnostics';
import {
  DiagnosticSeverity,
  DiagnosticTag,
  type Diagnostic as LspDiagnostic,
} from 'vscode-languageserver-types';
import type { Document } from '../document';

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

/** Returns as many diagnostics as an editor can show: errors first, then those nearest to a line. */
export function diagnosticsToShow(
  document: Document,
  nearLine: FileLine,
  verdicts: readonly Diagnostic[] = [],
  filter?: (diagnostic: Diagnostic) => boolean,
): Diagnostic[] {
  return [
    ...document.diagnostics({ verdicts, filter, limit: { count: MAX_DIAGNOSTICS, nearLine } }),
  ];
}
