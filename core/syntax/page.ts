import { hashName, NO_NAME } from '../scene';
import { parseLine } from './parse-line';
import { PlainRectScanner } from './plain-rect';
import { numberTokensOf, RectColumns, rectOptionsOf, type RectOptions } from './rect-columns';
import { declaredName, meantKind, type LineStatement, type Statement } from './statements';

/** A page ends at the first line end after this many characters. */
const PAGE_CHARACTERS = 8192;

const LF = 0x0a;
const CR = 0x0d;

export interface ParsedPage {
  readonly rects: RectColumns;
  /** All but the valid `rect` lines. */
  readonly statements: readonly LineStatement[];
}

/** A few hundred whole lines of a file: the unit that an edit replaces, and that is parsed again. */
export class Page {
  readonly lineCount: number;
  /** Where each line starts, and then where the text ends. */
  private readonly starts: Int32Array;
  private cachedParse: ParsedPage | undefined;

  /** Only the last page of a file has a line, perhaps empty, with no line end. */
  private constructor(
    readonly text: string,
    isLast: boolean,
  ) {
    const starts = lineStartsOf(text);
    if (isLast) starts.push(text.length);
    this.starts = new Int32Array(starts);
    this.lineCount = starts.length - 1;
  }

  /** Cuts whole lines into pages. */
  static cut(text: string, endsFile: boolean, pageCharacters = PAGE_CHARACTERS): Page[] {
    const pages: Page[] = [];
    const lineEnd = /\r\n?|\n/g;
    let start = 0;
    // The last page may be longer, so that typing in a full page does not create tiny pages.
    while (text.length - start > 2 * pageCharacters) {
      lineEnd.lastIndex = start + pageCharacters;
      if (!lineEnd.test(text) || lineEnd.lastIndex === text.length) break;
      pages.push(new Page(text.slice(start, lineEnd.lastIndex), false));
      start = lineEnd.lastIndex;
    }
    pages.push(new Page(text.slice(start), endsFile));
    return pages;
  }

  line(line: number): string {
    return this.text.slice(this.starts[line], this.endOf(line));
  }

  /** A character past the end of its line means the end of that line. */
  offsetOf(line: number, character: number): number {
    return Math.min(this.starts[line] + character, this.endOf(line));
  }

  *linesWith(text: string): Generator<number> {
    for (let line = 0; line < this.lineCount; line++) {
      const found = this.text.indexOf(text, this.starts[line]);
      if (found < 0) return;
      while (line + 1 < this.lineCount && this.starts[line + 1] <= found) line++;
      yield line;
    }
  }

  get parsed(): ParsedPage {
    return (this.cachedParse ??= this.parse());
  }

  private endOf(line: number): number {
    const start = this.starts[line];
    let end = this.starts[line + 1];
    if (end > start && this.text.charCodeAt(end - 1) === LF) end--;
    if (end > start && this.text.charCodeAt(end - 1) === CR) end--;
    return end;
  }

  private parse(): ParsedPage {
    const rects = new RectColumns(this.text, this.starts);
    const statements: LineStatement[] = [];
    const scanner = new PlainRectScanner(this.text, rects);
    for (let line = 0; line < this.lineCount; line++) {
      if (scanner.scan(line, this.starts[line], this.endOf(line))) continue;
      const text = this.line(line);
      const statement = parseLine(text);
      if (!statement) continue;
      if (statement.kind !== 'rect') statements.push({ line, statement });
      if (meantKind(statement) !== 'rect') continue;
      const options = addRect(rects, line, statement);
      if (statement.kind === 'rect' && !rects.computed?.[rects.count - 1]) {
        scanner.knownEndings.set(text.slice(statement.height.end), options);
      }
    }
    return { rects, statements };
  }
}

function addRect(rects: RectColumns, line: number, statement: Statement): RectOptions {
  const options = rectOptionsOf(statement.options);
  const tokens = statement.kind === 'rect' ? numberTokensOf(statement) : undefined;
  const first = 4 * rects.count;
  rects.boxes.fill(NaN, first, first + 4);
  if (tokens && (options.isRelative || options.isRepeated || tokens.some((it) => it.formula))) {
    (rects.computed ??= [])[rects.count] = tokens.map((it) => it.formula ?? it.value);
  } else if (tokens) {
    const [left, top, width, height] = tokens.map((it) => it.value);
    rects.boxes.set([left, top, left + width, top + height], first);
  }
  const name = declaredName(statement);
  const { start, end } = name ?? statement.keyword;
  rects.add(line, name ? hashName(name.value) : NO_NAME, start, end, options);
  return options;
}

function lineStartsOf(text: string): number[] {
  const starts = [0];
  // `indexOf` is much faster than looking at each character, so lone CRs are turned into LFs.
  const searched = text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
  for (let at = searched.indexOf('\n'); at >= 0; at = searched.indexOf('\n', at + 1)) {
    starts.push(at + 1);
  }
  return starts;
}
