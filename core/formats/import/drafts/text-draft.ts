import { type Span, withCommas } from '../../../diagnostics';
import { formatExact, type Size } from '../../../geometry';
import { writeName } from '../../../scene';
import { MAX_FILE_BYTES, MAX_LINE_CHARACTERS, MAX_LINES } from '../../../syntax';
import { ImportError } from '../import-error';
import { ReadLog } from '../read-log';

/** `.rects` text that is being written, with the span of the source file that each line came from. */
export class TextDraft extends ReadLog {
  readonly lines: string[] = [];
  readonly origins: Span[] = [];
  private characters = 0;

  /** Opens a field. `name` is empty for none. */
  field(origin: Span, name: string, size?: Size, options: readonly string[] = []): void {
    const numbers = size ? `${formatExact(size.width)}x${formatExact(size.height)}` : '';
    this.statement(origin, ['field', name && writeName(name), numbers, ...options]);
  }

  /** Adds a line of these words, without the empty ones. */
  statement(origin: Span, words: readonly string[]): void {
    this.line(origin, words.filter((word) => word !== '').join(' '));
  }

  /** Adds a blank line, unless nothing has been written yet. */
  gap(origin: Span): void {
    if (this.lines.length > 0) this.line(origin, '');
  }

  line(origin: Span, text: string): void {
    this.characters += text.length + 1;
    const limit = this.limitExceededBy(text);
    if (limit) throw new ImportError(`The result would exceed the limit of ${limit}.`, origin);
    this.lines.push(text);
    this.origins.push(origin);
  }

  private limitExceededBy(line: string): string | undefined {
    if (line.length > MAX_LINE_CHARACTERS)
      return `${withCommas(MAX_LINE_CHARACTERS)} characters a line`;
    if (this.lines.length >= MAX_LINES) return `${withCommas(MAX_LINES)} lines`;
    if (this.characters > MAX_FILE_BYTES) return `${withCommas(MAX_FILE_BYTES)} characters`;
    return undefined;
  }
}
