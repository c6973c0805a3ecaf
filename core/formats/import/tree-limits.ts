import type { Span } from '../../findings/finding';
import { withCommas } from '../../findings/prose';
import { ImportError } from './import-error';

const MAX_NESTING = 500;
const MAX_ELEMENTS = 2_000_000;

/** Bounds the stack and the memory that an XML or JSON tree takes. */
export function checkTreeLimits(nesting: number, elements: number, span: Span): void {
  if (nesting > MAX_NESTING) {
    throw new ImportError(`The file is nested past the limit of ${MAX_NESTING} levels.`, span);
  }
  if (elements > MAX_ELEMENTS) {
    throw new ImportError(
      `The file is past the limit of ${withCommas(MAX_ELEMENTS)} elements.`,
      span,
    );
  }
}
