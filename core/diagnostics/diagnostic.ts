import type { Range, TextEdit } from 'vscode-languageserver-types';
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
  /** Set if it is about an object of another tool's file that is in no scene. */
  readonly object?: OmittedObject;
}

/** The rectangle that a diagnostic is about. */
export interface Subject {
  /** The field's number in its document. */
  readonly field: number;
  readonly rect: number;
  /** The row, in the table of checks, of the check that it fails. */
  readonly check: number;
  /** The other rectangles involved, lowest first. It lists at most five. */
  readonly partners: readonly number[];
  /** How many there are. Counting stops at 99. */
  readonly partnerCount: number;
  /** The name of the tile layer involved, if any. */
  readonly tileLayer?: string;
}

/** A label or frame with no area. */
export interface OmittedObject {
  /** Its index among all the objects of its file. */
  readonly index: number;
  /** How messages call it. */
  readonly title: string;
  /** The name of its image or page, as the file has it. */
  readonly field: string;
  readonly id?: string;
  readonly name?: string;
  readonly className?: string;
  readonly box: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
  /** How safe it is to delete. */
  readonly deletion: Safety;
}

type Details = Partial<Pick<Diagnostic, 'severity' | 'related' | 'suggestion' | 'object'>>;

export function placeOf(line: number, span: Span): Place {
  return { line, start: span.start, end: span.end };
}

/** The place of a diagnostic that is about a whole file. */
export const FILE_START: Place = { line: 0, start: 0, end: 0 };

/** Converts a place to the protocol's range. Its line must count from the start of the file. */
export function rangeOf({ line, start, end }: Place): Range {
  return { start: { line, character: start }, end: { line, character: end } };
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

/** Errors and warnings fail a check. Other diagnostics only inform. */
export function isProblem({ severity }: Pick<Diagnostic, 'severity'>): boolean {
  return severity === 'error' || severity === 'warning';
}

/**
 * When a fix may be applied without a person choosing it: `safe` by `--fix` and Fix All, `unsafe`
 * only with `--unsafe-fixes`, and `manual` never.
 */
export type Safety = 'safe' | 'unsafe' | 'manual';

/** A change to a file that removes a diagnostic. */
export interface Fix {
  /** Unique among the fixes of one diagnostic. */
  readonly title: string;
  readonly safety: Safety;
  /** They do not overlap, and all their ranges are in the text before the fix. */
  readonly edits: readonly TextEdit[];
}

/** Returns a fix that only a person may choose. */
export function manualFix(title: string, edits: readonly TextEdit[]): Fix {
  return { title, safety: 'manual', edits };
}
