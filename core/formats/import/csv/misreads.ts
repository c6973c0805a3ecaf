// Checks for tables that can be read in more than one way, which only their owner can settle.
import { listed } from '../../../diagnostics';
import { type Box, depth } from '../../../geometry';
import { SIZE } from '../box-forms';
import type { LayoutDraft } from '../drafts/layout-draft';
import { cited, ImportError } from '../import-error';
import { EXPORT_HEADINGS, plainHeading } from './columns';
import { NONE, type Table } from './table';

export interface SampledRow {
  readonly cells: readonly string[];
  readonly box: Box;
}

/** The first rows are enough to detect a pile, and few enough to compare each with each. */
export const ROWS_SAMPLED = 500;
/** A column of classes divides the pairs by a few. One of images leaves hardly any. */
const LEAST_DIVISION = 10;
const MEASURE = /conf|score|prob|area|angle|rotation|width|height/;

const MAX_NAMED_COLUMNS = 10;

/** Whether a text has four numbers in a row, as `[0, 0, 10, 10]` has. */
export function holdsBox(text: string): boolean {
  return /\d(?:["']?[,;|\s]{1,3}["']?-?[\d.]{1,30}){3}/.test(text);
}

/** Whether `rects export` wrote the table, in which case nothing about it is in doubt. */
export function isExported({ headings }: Table): boolean {
  return headings.join().startsWith(EXPORT_HEADINGS);
}

/** In fractions of an image, `x` and `y` are as often YOLO's centre as the top left. */
export function refuseCentreOrCorner({ columns, headings, header }: Table): void {
  const [x, y, width, height] = columns.box;
  if (columns.form !== SIZE || !plainHeading(headings[x]).endsWith('x')) return;
  if (plainHeading(headings[x]).endsWith('minx')) return;
  const option = (...position: string[]): string => {
    const words = headings.map((heading) =>
      /^\w+$/.test(heading) ? heading : plainHeading(heading).replace(/\W/g, '') || NONE,
    );
    [words[x], words[y], words[width], words[height]] = [...position, 'w', 'h'];
    return `columns="${words.join(' ')}"`;
  };
  throw new ImportError(
    "All numbers are from 0 to 1, so x and y could be a box's centre or its top left. " +
      `Say which in rules.rects, or with --columns: ${option('cx', 'cy')} or ${option('left', 'top')}.`,
    header?.span,
  );
}

/** Names the columns that hold something and were not read. */
export function noteUnread(table: Table, draft: LayoutDraft, unread: readonly number[]): void {
  const headings = unread.map((column) => table.headings[column]).filter((it) => it !== NONE);
  if (headings.length === 0) return;
  const named = headings.slice(0, MAX_NAMED_COLUMNS).map(cited);
  if (headings.length > named.length) named.push(`${headings.length - named.length} more`);
  draft.notes.push(
    `Did not read the ${headings.length > 1 ? 'columns' : 'column'} ${listed(named)}.`,
  );
}

/**
 * A table whose image column is not recognised would be read as one pile of boxes. Refuses it if
 * one of the `unread` columns would split that pile into small groups.
 */
export function refusePile(
  table: Table,
  sample: readonly SampledRow[],
  unread: readonly number[],
): void {
  const candidates = unread.filter((column) => {
    const heading = plainHeading(table.headings[column]);
    return heading !== '' && !MEASURE.test(heading);
  });
  if (candidates.length === 0) return;
  const pairs = sample.flatMap((a, at) =>
    sample
      .slice(at + 1)
      .filter((b) => depth(a.box, b.box) > 0)
      .map((b) => [a.cells, b.cells]),
  );
  if (pairs.length <= sample.length) return;

  const splitting = candidates.filter(
    (column) =>
      LEAST_DIVISION * pairs.filter(([a, b]) => a[column] === b[column]).length <= pairs.length,
  );
  // The rows of one image mostly stand together.
  const adjacent = (column: number): number =>
    sample.filter(({ cells }, at) => at > 0 && cells[column] === sample[at - 1].cells[column])
      .length;
  const column = repeating(table, splitting)
    .sort((a, b) => adjacent(b) - adjacent(a))
    .at(0);
  if (column === undefined) return;

  const heading = table.headings[column];
  const word = /^[\w.-]+$/.test(heading) ? heading : cited(heading);
  throw new ImportError(
    `As one image, these boxes lie in a pile, which the column ${cited(heading)} would split up. ` +
      `If it says which image a row is in, add --field-column ${word}, or field=${word} in rules.rects. ` +
      `If they are all in one image, add --field-column ${NONE}.`,
    table.header?.span,
  );
}

/** The columns in which some value stands twice, anywhere in the table. */
function repeating(table: Table, columns: readonly number[]): number[] {
  const seen = new Map(columns.map((column) => [column, new Set<string>()]));
  for (const { cells } of table.rows()) {
    if (seen.size === 0) break;
    for (const [column, values] of seen) {
      if (values.has(cells[column])) seen.delete(column);
      else if (cells[column]) values.add(cells[column]);
    }
  }
  return columns.filter((column) => !seen.has(column));
}
