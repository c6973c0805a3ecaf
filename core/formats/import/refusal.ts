import type { Span } from '../../findings/finding';
import { shortened, withCommas } from '../../findings/prose';

/** Why a file cannot be imported. It unwinds a reader; `importFile` returns it as a value. */
export class Refusal extends Error {
  constructor(
    message: string,
    /** Offsets into the file's text. */
    readonly span?: Span,
  ) {
    super(message);
  }
}

/** The file's own text inside a message: short, quoted and on one line. */
export function cited(text: string): string {
  return JSON.stringify(shortened(text));
}

const MAX_NESTING = 500;
const MAX_ELEMENTS = 2_000_000;

/** Bounds the stack and the memory that an XML or JSON tree takes. */
export function checkTreeLimits(nesting: number, elements: number, span: Span): void {
  if (nesting > MAX_NESTING) {
    throw new Refusal(`The file is nested past the limit of ${MAX_NESTING} levels.`, span);
  }
  if (elements > MAX_ELEMENTS) {
    throw new Refusal(`The file is past the limit of ${withCommas(MAX_ELEMENTS)} elements.`, span);
  }
}
