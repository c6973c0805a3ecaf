// Finds a table's delimiter, its headings and its first row.
import { counted, listed, type Span } from '../../../diagnostics';
import { parseDecimal } from '../parsing/decimal';
import { cited, ImportError } from '../import-error';
import type { FileText } from '../file-text';
import type { ReadOptions } from '../reader';
import {
  BOX_HEADINGS,
  type Columns,
  columnsOf,
  type FieldColumns,
  headingsIn,
  NO_BOX_COLUMNS,
  plainHeading,
} from './columns';
import { cellsAt, type Row, rowsFrom } from './rows';

export interface Table {
  readonly content: FileText;
  readonly delimiter: string;
  /** The lines above the header that are not blank. */
  readonly titles: readonly Span[];
  /** The file's own, if it has one. */
  readonly header: Row | undefined;
  /** One heading for each cell of a row, from the header or from `columns=`. */
  readonly headings: readonly string[];
  readonly columns: Columns;
  /** Read afresh each time, since there may be a million. */
  readonly rows: () => Generator<Row>;
}

/** The first line of a table, whether that is its header or a row. */
interface Start {
  readonly line: number;
  readonly delimiter: string;
  readonly isHeader: boolean;
}

/** As the column of the image, it says that there is none. As a heading, it skips a column. */
export const NONE = '-';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_TITLE_LINES = 100;
const MAX_HEADER_LENGTH = 100_000;

const NO_HEADER =
  `No line is the header of a table of boxes. It needs the columns ${BOX_HEADINGS}. ` +
  'Name them with --columns, or with columns= in rules.rects.';

export function hasHeader(content: FileText): boolean {
  return headerIn(content) !== undefined;
}

export function readTable(content: FileText, options: ReadOptions): Table {
  const given = options.columns === undefined ? undefined : headingsIn(options.columns);
  const start = given ? startUnder(given, content) : headerIn(content);
  const titles = linesAbove(start?.line ?? 1, content);
  if (!start) throw new ImportError(NO_HEADER, titles.at(0));

  const { line, delimiter } = start;
  const [first] = rowsFrom(content, line, delimiter);
  const header = start.isHeader ? first : undefined;
  const headings = given ? headingsFor(first, given) : first.cells;
  const columns = columnsOf(headings, imageFinder(options.fieldColumn, headings, header));
  if (!columns) throw new ImportError('The quotes in this header do not pair up.', first.span);
  if (columns.repeated) {
    throw new ImportError(`Two columns are called ${cited(columns.repeated)}.`, header?.span);
  }

  function* rows(): Generator<Row> {
    const all = rowsFrom(content, line, delimiter);
    if (header) all.next();
    yield* all;
  }
  return { content, delimiter, titles, header, headings, columns, rows };
}

/** The header is the first row that names the columns of a box, and it shows the delimiter. */
function headerIn(content: FileText): Start | undefined {
  for (const { line, delimiter, cells } of firstRows(content, DELIMITERS)) {
    if (columnsOf(cells)) return { line, delimiter, isHeader: true };
  }
  return undefined;
}

/**
 * Finds the first row with numbers where the headings put the box. The table starts at a header
 * above that, or at an earlier row whose numbers are only badly written.
 */
function startUnder(headings: readonly string[], content: FileText): Start {
  const box = columnsOf(headings)?.box;
  if (!box) throw new ImportError(NO_BOX_COLUMNS);
  const isNumber = (cell = ''): boolean => parseDecimal(cell.replace(',', '.')) !== undefined;
  const starts = new Map<string, Start>();
  for (const { line, delimiter, cells } of firstRows(content, [...DELIMITERS, ' '])) {
    if (cells.length <= Math.max(...box) || !cells.some(Boolean)) continue;
    const values = box.map((column) => cells[column]);
    const start = starts.get(delimiter) ?? { line, delimiter, isHeader: false };
    if (values.filter(isNumber).length > box.length / 2) return start;
    if (values.some((cell) => /^([-+]?[.,]?\d|(nan?|n\/a|null|none)$)/i.test(cell))) {
      starts.set(delimiter, start);
    } else if (values.every(Boolean)) starts.set(delimiter, { line, delimiter, isHeader: true });
  }
  const header = headerIn(content);
  if (header) return header;
  throw new ImportError(
    `No row has numbers where the columns ${cited(headings.join(' '))} put the box.`,
  );
}

function* firstRows(
  content: FileText,
  delimiters: readonly string[],
): Generator<{ line: number; delimiter: string; cells: string[] }> {
  for (let line = 0; line < Math.min(content.lineCount, MAX_TITLE_LINES + 1); line++) {
    const text = content.lineText(line);
    if (text.length > MAX_HEADER_LENGTH) continue;
    for (const delimiter of delimiters) {
      yield { line, delimiter, cells: cellsAt(content, line, delimiter) ?? text.split(delimiter) };
    }
  }
}

function linesAbove(end: number, content: FileText): Span[] {
  return Array.from({ length: end }, (_, line) => line)
    .filter((line) => /[^\s,;|"]/.test(content.lineText(line)))
    .map((line) => content.spanOf(line));
}

/** Cells past the given headings are skipped. */
function headingsFor({ cells, span }: Row, given: readonly string[]): string[] {
  if (cells.length >= given.length) return cells.map((_, column) => given.at(column) ?? NONE);
  const counts = `${counted(given.length, 'column')}, and this row has ${counted(cells.length, 'cell')}`;
  throw new ImportError(`columns= names ${counts}.`, span);
}

function imageFinder(
  wanted: string | undefined,
  headings: readonly string[],
  header: Row | undefined,
): (() => FieldColumns) | undefined {
  if (wanted === undefined) return undefined;
  if (wanted === NONE) return () => ({ image: undefined });
  const column = [headings, header?.cells ?? []]
    .map((cells) => cells.findIndex((cell) => plainHeading(cell) === plainHeading(wanted)))
    .find((it) => it >= 0);
  if (column !== undefined) return () => ({ image: column });
  const there = listed(headings.filter(plainHeading).slice(0, 10).map(cited));
  throw new ImportError(`The table has no column ${cited(wanted)}. It has ${there}.`, header?.span);
}
