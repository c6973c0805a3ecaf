import { CODES, type Code, type Severity } from './codes';

/** Part of a line, in UTF-16 units from 0. The end is exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where something is in the text. Inside a field, lines count from the field's first. */
export interface Place extends Span {
  readonly line: number;
}

export interface Related extends Place {
  readonly message: string;
}

/** An error, warning or hint at a place in the text. */
export interface Diagnostic extends Place {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly related?: readonly Related[];
  /** Text that was probably meant in this place. */
  readonly suggestion?: string;
  /** Set if it is about a rectangle. */
  readonly subject?: Subject;
}

/** The rectangle that a diagnostic is about. */
export interface Subject {
  /** The field's number in its document. */
  readonly field: number;
  readonly rect: number;
  /** The other rectangles involved, lowest first. It lists at most five. */
  readonly partners: readonly number[];
  /** How many there are. Counting stops at 99. */
  readonly partnerCount: number;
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

/** Sorts by position in the text. */
export function byPlace(a: Omit<Place, 'end'>, b: Omit<Place, 'end'>): number {
  return a.line - b.line || a.start - b.start;
}
