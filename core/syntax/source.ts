import { MAX_FILE_BYTES, MAX_LINES } from './limits';
import { Lines } from './lines';
import { Page } from './page';

/** Lines and UTF-16 units, both from 0, as in the language server protocol. */
export interface TextPosition {
  readonly line: number;
  readonly character: number;
}

/** Replaces a range, or with no range the whole text. */
export interface TextChange {
  readonly range?: { readonly start: TextPosition; readonly end: TextPosition };
  readonly text: string;
}

/** From `start` on, `removed` lines were replaced by `added` others. */
export interface ChangedLines {
  readonly start: number;
  readonly removed: number;
  readonly added: number;
}

/** A file's text. An edit returns a new source that shares all but the pages that it touches. */
export class Source extends Lines {
  private constructor(
    pages: readonly Page[],
    private readonly pageCharacters: number | undefined,
  ) {
    const firstLines: number[] = [];
    let lineCount = 0;
    for (const page of pages) {
      firstLines.push(lineCount);
      lineCount += page.lineCount;
    }
    super(pages, firstLines, lineCount);
  }

  /** `pageCharacters` changes nothing but speed; small pages let tests cover page boundaries. */
  static of(text: string, pageCharacters?: number): Source {
    return new Source(Page.cut(text, true, pageCharacters), pageCharacters);
  }

  /** Whether it is past a file's limits. Each UTF-16 unit is at least a byte. */
  get isTooLarge(): boolean {
    // An empty line after the last line end does not count.
    const lines = this.lineCount - Number(this.line(this.lineCount - 1) === '');
    const units = this.pages.reduce((sum, page) => sum + page.text.length, 0);
    return lines > MAX_LINES || units > MAX_FILE_BYTES;
  }

  /** The line end that new lines should get: the file's first. */
  get lineEnd(): string {
    return /\r\n?|\n/.exec(this.pages[0].text)?.[0] ?? '\n';
  }

  text(): string {
    return this.pages.map((page) => page.text).join('');
  }

  /** Positions outside the text mean its nearest end, and a range may run backwards. */
  edit({ range, text }: TextChange): Source {
    if (!range) return Source.of(text, this.pageCharacters);
    const [start, end] = [this.locate(range.start), this.locate(range.end)].sort(
      (a, b) => a.page - b.page || a.offset - b.offset,
    );
    const { pages } = this;
    let first = start.page;
    let edited =
      pages[first].text.slice(0, start.offset) + text + pages[end.page].text.slice(end.offset);
    // A CR and the LF after it are one line end, so they must be on one page.
    if (first > 0 && edited.startsWith('\n')) edited = pages[--first].text + edited;
    const replacement = Page.cut(edited, end.page === pages.length - 1, this.pageCharacters);
    const all = pages.slice(0, first).concat(replacement, pages.slice(end.page + 1));
    return new Source(all, this.pageCharacters);
  }

  /** Returns the smallest range of lines that differs from an earlier version. */
  changedSince(earlier: Source): ChangedLines {
    const most = Math.min(this.lineCount, earlier.lineCount);
    let start = this.linesOnSharedPages(earlier, 1);
    while (start < most && this.line(start) === earlier.line(start)) start++;
    let kept = Math.min(this.linesOnSharedPages(earlier, -1), most - start);
    const fromEnd = (source: Source): string => source.line(source.lineCount - 1 - kept);
    while (start + kept < most && fromEnd(this) === fromEnd(earlier)) kept++;
    return {
      start,
      removed: earlier.lineCount - start - kept,
      added: this.lineCount - start - kept,
    };
  }

  /** Counts from the top (step 1) or from the bottom (step -1). */
  private linesOnSharedPages(other: Source, step: 1 | -1): number {
    let lines = 0;
    for (let at = step === 1 ? 0 : -1; ; at += step) {
      const page = this.pages.at(at);
      if (!page || page !== other.pages.at(at)) return lines;
      lines += page.lineCount;
    }
  }

  private locate({ line, character }: TextPosition): { page: number; offset: number } {
    if (line < 0) return { page: 0, offset: 0 };
    if (line >= this.lineCount)
      return this.locate({ line: this.lineCount - 1, character: Infinity });
    const page = this.pageOf(line);
    const offset = this.pages[page].offsetOf(line - this.firstLines[page], Math.max(character, 0));
    return { page, offset };
  }
}
