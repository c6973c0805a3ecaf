import type { Place, Span } from '../../findings/finding';
import { withCommas } from '../../findings/prose';
import { bisect } from '../../geometry/bisect';
import { MAX_LINES } from '../../syntax/limits';
import { ImportError } from './import-error';

export const LINE_BREAK = /\r\n?|\n/g;

/** The text of a file that is being imported, and where its lines start. */
export class Original {
  private readonly starts = [0];

  constructor(readonly text: string) {
    for (const { index, 0: lineBreak } of text.matchAll(LINE_BREAK)) {
      if (this.starts.length > MAX_LINES) {
        throw new ImportError(`The file is past the limit of ${withCommas(MAX_LINES)} lines.`);
      }
      this.starts.push(index + lineBreak.length);
    }
  }

  get lineCount(): number {
    return this.starts.length;
  }

  /** The offsets of a line, without its line break. */
  spanOf(line: number): Span {
    const start = this.starts[line];
    if (line === this.lineCount - 1) return { start, end: this.text.length };
    const next = this.starts[line + 1];
    return { start, end: next - (this.text.endsWith('\r\n', next) ? 2 : 1) };
  }

  lineText(line: number): string {
    const { start, end } = this.spanOf(line);
    return this.text.slice(start, end);
  }

  /** The part of a span of offsets that lies on its first line. */
  placeOf(span: Span): Place {
    const line = bisect(this.lineCount, (it) => this.starts[it] > span.start) - 1;
    const { start, end } = this.spanOf(line);
    return { line, start: Math.min(span.start, end) - start, end: Math.min(span.end, end) - start };
  }
}
