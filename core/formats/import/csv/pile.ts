// A table whose column of images is not recognised would be read as one pile of boxes.
import { type Box, depth } from '../../../geometry';
import { cited, ImportError } from '../import-error';
import { plainHeading } from './columns';
import { NONE, type Table } from './table';

export interface SampledRow {
  readonly cells: readonly string[];
  readonly box: Box;
}

/** The first rows are enough to tell a pile, and few enough to compare each with each. */
export const ROWS_SAMPLED = 500;
/** A column of classes divides the pairs by a few. One of images leaves hardly any. */
const LEAST_DIVISION = 10;
const MEASURE = /conf|score|prob|area|angle|rotation|width|height/;

/** Refuses a table in which one of the `unread` columns would split a pile into small groups. */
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
