import { type Place, type Span, withCommas } from '../../findings';
import { bisect } from '../../geometry';
import { ImportError } from './import-error';
import { MAX_IMPORT_LINES } from './limits';

export const LINE_BREAK = /\r\n?|\n/g;

/** The text of another tool's file, and where its lines start. */
export class Original {
  /** Without a byte order mark, since an editor counts columns from after that. */
  readonly text: string;
  private readonly starts: Int32Array;

  constructor(text: string) {
    this.text = text.startsWith('\ufeff') ? text.slice(1) : text;
    this.starts = lineStartsOf(this.text);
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

  /** Empty for a line that does not exist. */
  lineText(line: number): string {
    if (line < 0 || line >= this.lineCount) return '';
    const { start, end } = this.spanOf(line);
    return this.text.slice(start, end);
  }

  /** The part of a span of offsets that lies on its first line. */
  placeOf(span: Span): Place {
    const line = bisect(this.lineCount, (it) => this.starts[it] > span.start) - 1;
    const { start, end } = this.spanOf(line);
    return { line, start: Math.min(span.start, end) - start, end: Math.min(span.end, end) - start };
  }

  /** A position outside the text means its nearest end. */
  offsetOf(line: number, character: number): number {
    if (line < 0) return 0;
    if (line >= this.lineCount) return this.text.length;
    const { start, end } = this.spanOf(line);
    return Math.min(start + Math.max(character, 0), end);
  }
}

/** Parses each text once, however often a reader starts over for want of a neighbour. */
export function parsedOnce<Parsed>(parse: (text: string) => Parsed): (file: Original) => Parsed {
  const known = new WeakMap<Original, Parsed>();
  return (file) => {
    const parsed = known.get(file) ?? parse(file.text);
    known.set(file, parsed);
    return parsed;
  };
}

function lineStartsOf(text: string): Int32Array {
  // 16 of them still fit in the object itself, and most label files have fewer lines.
  let starts = new Int32Array(16);
  let count = 1;
  for (const lineBreak = new RegExp(LINE_BREAK); lineBreak.test(text); count++) {
    if (count > MAX_IMPORT_LINES) {
      throw new ImportError(`The file is past the limit of ${withCommas(MAX_IMPORT_LINES)} lines.`);
    }
    if (count === starts.length) {
      const full = starts;
      starts = new Int32Array(2 * count);
      starts.set(full);
    }
    starts[count] = lineBreak.lastIndex;
  }
  return starts.slice(0, count);
}
