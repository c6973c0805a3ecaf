import { diagnostic, FILE_START, toPlainDiagnostic, type Code } from '../core/diagnostics';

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

/** About a whole file, unless a place is given. */
export function fileDiagnostic(code: Code, message: string, place = FILE_START): Diagnostic {
  return toPlainDiagnostic(diagnostic(code, place, message));
}
