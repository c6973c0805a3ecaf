import { type Place, type Span, withCommas } from '../../diagnostics';
import { bisect } from '../../geometry';
import { memoize } from '../../memoize';
import { withoutByteOrderMark } from '../../syntax';
import { ImportError } from './import-error';
import { MAX_IMPORT_LINES } from './limits';

export const LINE_BREAK = /\r\n?|\n/g;

const FEW_LINES = 1024;

/** The text of another tool's file, and where its lines start. */
export class FileText {
  /** Without a byte order mark, since an editor counts columns from after that. */
  readonly text: string;
  private readonly starts: ArrayLike<number>;

  constructor(text: string) {
    this.text = withoutByteOrderMark(text);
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

/** Parses each text once, however often a reader is restarted to wait for a dependency. */
export function parsedOnce<Parsed>(parse: (text: string) => Parsed): (file: FileText) => Parsed {
  return memoize((file) => parse(file.text));
}

/** A typed array for a long text, since indented JSON has tens of millions of lines. */
function lineStartsOf(text: string): ArrayLike<number> {
  let starts: number[] | Int32Array = [0];
  let count = 1;
  const lineBreak = new RegExp(LINE_BREAK);
  for (; lineBreak.test(text); count++) {
    if (count >= FEW_LINES && count === starts.length) starts = doubled(starts);
    starts[count] = lineBreak.lastIndex;
  }
  return Array.isArray(starts) ? starts : starts.subarray(0, count);
}

function doubled(full: ArrayLike<number>): Int32Array {
  if (full.length > MAX_IMPORT_LINES) {
    throw new ImportError(`The file exceeds the limit of ${withCommas(MAX_IMPORT_LINES)} lines.`);
  }
  const starts = new Int32Array(Math.min(2 * full.length, MAX_IMPORT_LINES + 1));
  starts.set(full);
  return starts;
}
