// Text to rows of cells. A line with no quoted cell is only split, which is far faster than the
// CSV library. The library gets the other lines, a stretch at a time, to keep its memory small.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { type Span, withCommas } from '../../../diagnostics';
import { parseDecimal } from '../parsing/decimal';
import { ImportError } from '../import-error';
import { LINE_BREAK, type FileText } from '../file-text';

export interface Row {
  readonly cells: readonly string[];
  /** All its lines, without the last line break. */
  readonly span: Span;
  /** From 1, as a spreadsheet shows it. A cell of several lines makes it less than its line. */
  readonly number: number;
}

const LONGEST_STRETCH = 8192;
/** A quote that is still open after this many characters is taken to be never closed. */
const LONGEST_ROW = 10_000_000;

/** All rows from a line on, without the empty ones. */
export function* rowsFrom(content: FileText, firstLine: number, delimiter: string): Generator<Row> {
  const opensQuote = new RegExp(`(^|[${delimiter}])[^\\S${delimiter}]*"`);
  let [line, number, stretch] = [firstLine, firstLine, 0];
  while (line < content.lineCount) {
    const text = content.lineText(line);
    const isQuoted = text.includes('"') && opensQuote.test(text);
    const records = isQuoted
      ? quotedAt(content, line, delimiter, stretch)
      : [split(text, delimiter)];
    // What lies past an error was parsed for nothing, so stretches grow only while they pay.
    if (isQuoted) stretch = Math.min(2 * records.length * text.length, LONGEST_STRETCH);
    for (const { cells, lines } of records) {
      number++;
      const span = { start: content.spanOf(line).start, end: content.spanOf(line + lines - 1).end };
      if (cells.some(Boolean)) yield { cells, span, number };
      line += lines;
    }
  }
}

/** The cells of the row that starts on a line, if it ends within some lines and is valid. */
export function cellsAt(content: FileText, line: number, delimiter: string): string[] | undefined {
  const text = content.lineText(line);
  if (!text.includes('"')) return split(text, delimiter).cells;
  return parsed(stretchOf(content, line, text.length + 1000), delimiter, 1).records.at(0)?.cells;
}

/** Where a cell of a row is written, with its quotes and without the space around it. */
export function cellSpan(text: string, row: Span, column: number, delimiter: string): Span {
  const space = `[^\\S\\r\\n${delimiter}]*`;
  const quoted = `"[^"]*(?:""[^"]*)*"(?=${space}(?:[${delimiter}\\r\\n]|$))`;
  const cell = new RegExp(`(${space})(${quoted}|[^${delimiter}\\r\\n]*)${space}`, 'y');
  for (let [at, start] = [0, row.start]; ; at++, start = cell.lastIndex + 1) {
    cell.lastIndex = start;
    const [, before = '', written = ''] = cell.exec(text) ?? [];
    const from = start + before.length;
    if (at === column) return { start: from, end: from + written.trimEnd().length };
    if (text[cell.lastIndex] !== delimiter) return row;
  }
}

interface ParsedRow {
  readonly cells: string[];
  /** How many lines it takes. */
  readonly lines: number;
}

function split(line: string, delimiter: string): ParsedRow {
  const cells = line.split(delimiter);
  for (let at = 0; at < cells.length; at++) cells[at] = cells[at].trim();
  return { cells, lines: 1 };
}

/** The rows from a line on, at least one. */
function quotedAt(
  content: FileText,
  line: number,
  delimiter: string,
  stretch: number,
): ParsedRow[] {
  const span = content.spanOf(line);
  if (span.end - span.start > LONGEST_ROW) {
    throw new ImportError(
      `This row exceeds the limit of ${withCommas(LONGEST_ROW)} characters.`,
      span,
    );
  }
  for (let length = stretch; ; length = 4 * length + 100) {
    const { records, error } = parsed(stretchOf(content, line, length), delimiter);
    if (records.length > 0) return records;
    const isOpen = error === 'CSV_QUOTE_NOT_CLOSED';
    if (isOpen && length < Math.min(LONGEST_ROW, content.text.length - span.start)) continue;

    // Many programs that write tabs never quote, so in their files a word may start with a quote.
    if (delimiter === '\t') return [split(content.lineText(line), delimiter)];
    throw new ImportError(
      isOpen
        ? 'A quote in this row is never closed. Is the file cut short?'
        : 'This row has a stray quote. Put the whole cell in quotes, and double those inside it.',
      span,
    );
  }
}

/** Whole lines, of at least this length if the file has them. */
function stretchOf(content: FileText, line: number, length: number): string {
  const { start } = content.spanOf(line);
  const last = content.placeOf({ start: start + length, end: start + length }).line;
  return content.text.slice(start, content.spanOf(last).end);
}

/** The rows up to the first error. */
function parsed(
  text: string,
  delimiter: string,
  to = -1,
): { records: ParsedRow[]; error?: string } {
  const records: ParsedRow[] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      trim: true,
      to,
      on_record(cells) {
        // The library's own line count takes a CRLF between quotes for two lines.
        const lines = cells.reduce((sum, cell) => sum + (cell.match(LINE_BREAK)?.length ?? 0), 1);
        records.push({ cells, lines });
        return cells;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { records: untilRunaway(records, delimiter), error: error.code };
  }
  return { records: untilRunaway(records, delimiter) };
}

/** Between tabs, a quote that swallows the numbers of a box is part of a word, not a quote. */
function untilRunaway(records: ParsedRow[], delimiter: string): ParsedRow[] {
  const holdsBox = (cell: string): boolean =>
    cell.split(/[\t\r\n]/).filter((part) => parseDecimal(part) !== undefined).length >= 4;
  const runaway =
    delimiter === '\t'
      ? records.findIndex(({ cells }) => cells.some((it) => it.includes('\t') && holdsBox(it)))
      : -1;
  return runaway < 0 ? records : records.slice(0, runaway);
}
