import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import type { Span } from '../../../findings/finding';
import { LINE_BREAK, type Original } from '../original';
import { ImportError } from '../import-error';
import { type Columns, columnsOf, NO_HEADER } from './columns';

export interface Row {
  readonly cells: readonly string[];
  /** Its first line. */
  readonly span: Span;
}

export interface Table {
  readonly delimiter: string;
  /** The lines above the header that are not blank. */
  readonly titles: readonly Span[];
  readonly header: Row;
  readonly columns: Columns;
  /** Without the empty ones. */
  readonly rows: readonly Row[];
}

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_LINES = 100;
const MAX_HEADER_LENGTH = 100_000;

/** The header is the first line that names the columns of a box, and it shows the delimiter. */
export function readTable(original: Original): Table {
  const titles: Span[] = [];
  for (let line = 0; line < Math.min(original.lineCount, MAX_TITLE_LINES + 1); line++) {
    const text = original.lineText(line).slice(0, MAX_HEADER_LENGTH);
    for (const delimiter of DELIMITERS) {
      if (!columnsOf(text.split(delimiter))) continue;
      const [header, ...rows] = readRows(original, line, delimiter);
      const columns = columnsOf(header.cells);
      if (!columns) throw new ImportError('The quotes in this header do not pair up.', header.span);
      return { delimiter, titles, header, columns, rows };
    }
    if (/[^\s,;|"]/.test(text)) titles.push(original.spanOf(line));
  }
  throw new ImportError(NO_HEADER, titles.at(0));
}

function readRows(original: Original, firstLine: number, delimiter: string): Row[] {
  const rows: Row[] = [];
  // The library's own line count takes a CRLF between quotes for two lines.
  let line = firstLine;
  try {
    parse(original.text.slice(original.spanOf(line).start), {
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      relax_column_count: true,
      skip_empty_lines: true,
      trim: true,
      on_record(cells, { empty_lines }) {
        if (cells.some(Boolean)) rows.push({ cells, span: original.spanOf(line + empty_lines) });
        line += cells.reduce((lines, cell) => lines + (cell.match(LINE_BREAK)?.length ?? 0), 1);
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const message =
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'A quote in this row is never closed. Is the file cut short?'
        : 'This row has a stray quote. Put the whole cell in quotes, and double those inside it.';
    throw new ImportError(message, original.spanOf(line + Number(error.empty_lines)));
  }
  return rows;
}
