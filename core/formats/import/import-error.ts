import { shortened, type Span } from '../../diagnostics';

/** Why a file cannot be read at all. It unwinds a reader; `readDocument` returns it as a value. */
export class ImportError extends Error {
  constructor(
    message: string,
    /** Offsets into the file's text. */
    readonly span?: Span,
  ) {
    super(message);
  }
}

/** An error in one object. Inside `ReadLog.attempt`, the rest of the file is still read. */
export class ValueError extends ImportError {
  constructor(
    message: string,
    override readonly span: Span,
    readonly code: 'syntax' | 'limit' | 'unknown-name' = 'syntax',
  ) {
    super(message, span);
  }
}

/** Quotes text from the file for a message, shortened and on one line. */
export function cited(text: string): string {
  return JSON.stringify(shortened(text));
}
