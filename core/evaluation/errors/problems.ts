// What can be wrong with a computed number, and the words for it.
import {
  diagnostic,
  placeOf,
  type Code,
  type Diagnostic,
  type Related,
  type Span,
} from '../../diagnostics';
import { formatExact, MAX_EXACT, ONE, type Exact } from '../../geometry';
import { NUMBER_LIMIT, rectLimit, type Reference } from '../../syntax';

/** Of a file, copies included. */
export const MAX_RECTS = 2_000_000;

/** An error without its line, so that it outlives edits above it. */
export interface Problem extends Span {
  readonly code: Code;
  readonly message: string;
  readonly related?: readonly Related[];
  /** In place of a message: what to suggest for an unknown name depends on the other lines. */
  readonly unknown?: Reference;
}

export function problem(code: Code, { start, end }: Span, message: string): Problem {
  return { code, start, end, message };
}

export function diagnosticOf(
  line: number,
  { code, message, related, ...span }: Problem,
): Diagnostic {
  return diagnostic(code, placeOf(line, span), message, related && { related });
}

export function tooManyRects(span: Span, limit: number): Problem {
  return problem('limit', span, rectLimit(limit));
}

/** What a number must be, beside lying within the limit. */
export interface Range {
  readonly code: Code;
  readonly holds: (value: Exact) => boolean;
  readonly demand: string;
}

export const RANGES = {
  size: { code: 'bad-size', holds: (value) => value > 0, demand: 'above 0' },
  probeSize: { code: 'bad-size', holds: (value) => value >= 0, demand: 'at least 0' },
  distance: { code: 'bad-formula', holds: (value) => value >= 0, demand: 'at least 0' },
  count: {
    code: 'bad-size',
    holds: (value) => value >= ONE && value % ONE === 0,
    demand: 'a whole number from 1',
  },
} as const satisfies Record<string, Range>;

/** `what` is the number's word in the statement's usage, such as `WIDTH`. */
export function problemWith(
  value: Exact,
  span: Span,
  what: string,
  range?: Range,
): Problem | undefined {
  if (Math.abs(value) > MAX_EXACT) {
    return problem('limit', span, `This formula comes to too much. ${NUMBER_LIMIT}`);
  }
  if (!range || Number.isNaN(value) || range.holds(value)) return undefined;
  const message = `${what} must be ${range.demand}, and this formula comes to ${formatExact(value)}.`;
  return problem(range.code, span, message);
}
