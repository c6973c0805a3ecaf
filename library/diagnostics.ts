import {
  diagnostic,
  type Code,
  type Diagnostic as CoreDiagnostic,
  type Place,
} from '../core/diagnostics';

/** As in `rects check --format json`. Lines and columns count from 1, and the end is exclusive. */
export interface Diagnostic {
  /** Such as `'overlap'`. Later versions may add codes. */
  readonly code: string;
  readonly severity: 'error' | 'warning' | 'information' | 'hint';
  readonly message: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

export function diagnosticOf({
  code,
  severity,
  message,
  line,
  start,
  end,
}: CoreDiagnostic): Diagnostic {
  return {
    code,
    severity,
    message,
    line: line + 1,
    column: start + 1,
    endLine: line + 1,
    endColumn: end + 1,
  };
}

const TOP: Place = { line: 0, start: 0, end: 0 };

/** About a whole file, unless a place is given. */
export function fileDiagnostic(code: Code, message: string, place = TOP): Diagnostic {
  return diagnosticOf(diagnostic(code, place, message));
}
