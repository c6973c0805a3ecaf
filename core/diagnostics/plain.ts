// Diagnostics as the command and the library present them, with no editor around them.
import type { Code, Severity } from './codes';
import type { Diagnostic } from './diagnostic';
import { listed } from './prose';

/** Lines and columns count from 1, and the end is exclusive. */
export interface PlainDiagnostic {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export function toPlainDiagnostic(found: Diagnostic): PlainDiagnostic {
  const { code, severity, message, start, end } = found;
  const line = found.line + 1;
  return { code, severity, message, line, column: start + 1, endLine: line, endColumn: end + 1 };
}

/** Plain text has no links to follow, and a name in another tool's file is hard to search for. */
export function withLinesOfPartners(found: Diagnostic): Diagnostic {
  const lines = new Set(found.related?.map(({ line }) => String(line + 1)));
  lines.delete(String(found.line + 1));
  if (lines.size === 0) return found;
  const which = `${lines.size === 1 ? 'line' : 'lines'} ${listed([...lines])}`;
  return { ...found, message: `${found.message} See ${which}.` };
}
