import { bisect } from '../geometry/bisect';
import type { Page } from './page';
import { parseLine } from './parse-line';
import type { RectColumns } from './rect-columns';
import type { Placed, Statement } from './statements';

/** The rectangles numbered `first` up to `end`, which stand on one page. */
export interface RectRun {
  readonly columns: RectColumns;
  readonly first: number;
  readonly end: number;
  /** Add it to a rectangle's number to get its place in the columns. */
  readonly shift: number;
  /** Add it to the columns' lines. */
  readonly firstLine: number;
}

/** Consecutive lines of a file, counted from 0, and what they say. Immutable. */
export class Lines {
  /** `firstLines` has each page's first line; the first is negative if it starts before these. */
  protected constructor(
    protected readonly pages: readonly Page[],
    protected readonly firstLines: readonly number[],
    readonly lineCount: number,
  ) {}

  /** Without its line end. Empty for a line that does not exist. */
  line(line: number): string {
    if (line < 0 || line >= this.lineCount) return '';
    const page = this.pageOf(line);
    return this.pages[page].line(line - this.firstLines[page]);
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

  /** Every statement but the sound `rect` lines, in order. */
  statements(): Placed[] {
    const placed: Placed[] = [];
    this.pages.forEach((page, index) => {
      const { statements } = page.parsed;
      const [from, to] = this.rangeOn(index, statements.length, (at) => statements[at].line);
      for (let at = from; at < to; at++) {
        const { line, statement } = statements[at];
        placed.push({ line: line + this.firstLines[index], statement });
      }
    });
    return placed;
  }

  /** The `rect` lines, broken ones too, page by page. */
  rectRuns(): RectRun[] {
    const runs: RectRun[] = [];
    this.pages.forEach(({ parsed: { rects: columns } }, index) => {
      const [from, to] = this.rangeOn(index, columns.count, (n) => columns.lines[n]);
      const first = runs.at(-1)?.end ?? 0;
      const [end, shift, firstLine] = [first + to - from, from - first, this.firstLines[index]];
      if (end > first) runs.push({ columns, first, end, shift, firstLine });
    });
    return runs;
  }

  protected pageOf(line: number): number {
    return bisect(this.pages.length, (page) => this.firstLines[page] > line) - 1;
  }

  /** Which of a page's items lie within these lines. */
  private rangeOn(page: number, count: number, lineOf: (at: number) => number): [number, number] {
    if (page > 0 && page < this.pages.length - 1) return [0, count];
    const offset = this.firstLines[page];
    return [
      bisect(count, (at) => lineOf(at) + offset >= 0),
      bisect(count, (at) => lineOf(at) + offset >= this.lineCount),
    ];
  }
}
