import { bisect } from '../geometry';
import type { RectRun } from '../scene';
import type { Page } from './page';
import { parseLine } from './parse-line';
import type { RectColumns } from './rect-columns';
import type { LineStatement, Statement } from './statements';

/** The `rect` lines that stand on one page. */
export interface PageRun extends RectRun<RectColumns> {
  /** The offset to add to the block's line numbers. */
  readonly firstLine: number;
}

/** Consecutive lines of a file, counted from 0, and their statements. Immutable. */
export class Lines {
  /** `firstLines` has each page's first line; the first is negative if it starts before these. */
  protected constructor(
    protected readonly pages: readonly Page[],
    protected readonly firstLines: readonly number[],
    readonly lineCount: number,
  ) {}

  /** Returns a line's text without its line end. It is empty for a line that does not exist. */
  line(line: number): string {
    if (line < 0 || line >= this.lineCount) return '';
    const page = this.pageOf(line);
    return this.pages[page].line(line - this.firstLines[page]);
  }

  /** Returns the text of every line, without line ends. */
  toArray(): string[] {
    return Array.from({ length: this.lineCount }, (_, line) => this.line(line));
  }

  statementAt(line: number): Statement | undefined {
    return parseLine(this.line(line));
  }

  /** Lines `from` up to `to`. It keeps only their pages alive. */
  excerpt(from: number, to: number): Lines {
    const [first, end] = [this.pageOf(from), this.pageOf(Math.max(from, to - 1)) + 1];
    const firstLines = this.firstLines.slice(first, end).map((line) => line - from);
    return new Lines(this.pages.slice(first, end), firstLines, to - from);
  }

  /** Every statement but the valid `rect` lines, in order. */
  statements(): LineStatement[] {
    const found: LineStatement[] = [];
    this.pages.forEach((page, index) => {
      const { statements } = page.parsed;
      const [from, to] = this.rangeOn(index, statements.length, (at) => statements[at].line);
      for (let at = from; at < to; at++) {
        const { line, statement } = statements[at];
        found.push({ line: line + this.firstLines[index], statement });
      }
    });
    return found;
  }

  /** The lines, `from` up to `to`, that hold a text. It parses none of them. */
  *linesWith(text: string, from = 0, to = this.lineCount): Generator<number> {
    const end = Math.min(to, this.lineCount);
    for (let at = this.pageOf(Math.max(from, 0)); this.firstLines[at] < end; at++) {
      for (const onPage of this.pages[at].linesWith(text)) {
        const line = this.firstLines[at] + onPage;
        if (line >= Math.max(from, 0) && line < end) yield line;
      }
    }
  }

  /** The `rect` lines, broken ones too, page by page. */
  rectRuns(): PageRun[] {
    const runs: PageRun[] = [];
    this.pages.forEach(({ parsed: { rects: block } }, index) => {
      const [from, to] = this.rangeOn(index, block.count, (n) => block.lines[n]);
      const first = runs.at(-1)?.end ?? 0;
      const [end, shift, firstLine] = [first + to - from, from - first, this.firstLines[index]];
      if (end > first) runs.push({ block, first, end, shift, firstLine });
    });
    // A grown array keeps spare room, which adds up over many small fields.
    return runs.slice();
  }

  protected pageOf(line: number): number {
    return bisect(this.pages.length, (page) => this.firstLines[page] > line) - 1;
  }

  /** Returns the range of a page's items that lie within these lines. */
  private rangeOn(page: number, count: number, lineOf: (at: number) => number): [number, number] {
    if (page > 0 && page < this.pages.length - 1) return [0, count];
    const offset = this.firstLines[page];
    return [
      bisect(count, (at) => lineOf(at) + offset >= 0),
      bisect(count, (at) => lineOf(at) + offset >= this.lineCount),
    ];
  }
}

export function withoutByteOrderMark(text: string): string {
  return text.startsWith('\ufeff') ? text.slice(1) : text;
}
