import type { Finding } from '../core/findings';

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

export function diagnosticOf({ code, severity, message, line, start, end }: Finding): Diagnostic {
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
