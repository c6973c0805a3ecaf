import { CODES, type Code, type Severity } from './codes';

/** Part of a line, in UTF-16 units from 0. The end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Inside a field, lines count from the field's first; `core/document` moves them into the file. */
export interface Place extends Span {
  readonly line: number;
}

export interface Related extends Place {
  readonly message: string;
}

/** Something to tell the user about a place in the text: what an editor calls a diagnostic. */
export interface Diagnostic extends Place {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly related?: readonly Related[];
  /** Text that was probably meant in this place. */
  readonly suggestion?: string;
}

type Details = Partial<Pick<Diagnostic, 'severity' | 'related' | 'suggestion'>>;

export function placeOf(line: number, span: Span): Place {
  return { line, start: span.start, end: span.end };
}

export function diagnostic(
  code: Code,
  place: Place,
  message: string,
  details?: Details,
): Diagnostic {
  const { line, start, end } = place;
  return { code, severity: CODES[code].severity, message, line, start, end, ...details };
}

export function byPlace(a: Place, b: Place): number {
  return a.line - b.line || a.start - b.start;
}
