import type { Span } from '../../findings/finding';
import { shortened } from '../../findings/prose';

/** Why a file cannot be imported. It unwinds a reader; `importFile` returns it as a value. */
export class ImportError extends Error {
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
