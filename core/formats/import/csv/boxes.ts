import type { Span } from '../../../findings/finding';
import { counted } from '../../../findings/prose';
import { type Box, boxOf } from '../../../geometry/box';
import { DistinctNames } from '../../distinct-names';
import { unguardFormula } from '../../formula-guard';
import { type Draft, hasArea, type Size } from '../draft';
import type { Original } from '../original';
import { cited, ImportError } from '../import-error';
import { cautionsAbout } from './cautions';
import { TableNumbers } from './numbers';
import { readTable, type Row, type Table } from './table';

interface BoxRow {
  readonly span: Span;
  readonly box: Box;
  readonly imageSize: Size | undefined;
  /** These three are empty for none. */
  readonly image: string;
  readonly layer: string;
  readonly name: string;
  readonly tags: readonly string[];
}

/** A table of boxes becomes a field for each image, whether its rows are adjacent or not. */
export function importCsv(original: Original, draft: Draft): void {
  const table = readTable(original);
  const { repeated } = table.columns;
  if (repeated)
    throw new ImportError(`Two columns are called ${cited(repeated)}.`, table.header.span);
  for (const title of table.titles) draft.skip(title, 'line', 'above the header');

  const numbers = new TableNumbers(table);
  const boxRows = table.rows.flatMap((row) => {
    checkLength(row, table, original);
    const read = isTotal(row, table, numbers) ? 'of totals' : readRow(row, table, numbers);
    if (typeof read !== 'string') return read;
    draft.skip(row.span, 'row', read);
    return [];
  });

  const images = new Map<string, BoxRow[]>();
  for (const row of boxRows) {
    if (!images.get(row.image)?.push(row)) images.set(row.image, [row]);
  }
  for (const rows of images.values()) writeImage(rows, draft);

  if (boxRows.length === 0) draft.field(table.header.span, '');
  draft.cautions.push(...cautionsAbout(table, boxRows));
}

/** A row of another length than the header may have its numbers under the wrong headings. */
function checkLength({ cells, span }: Row, { header, delimiter }: Table, original: Original): void {
  const expected = header.cells.length;
  const mismatch = `has ${counted(cells.length, 'cell')}, and the header has ${expected}`;
  if (cells.slice(expected).some(Boolean)) {
    const advice = `A cell that holds ${cited(delimiter)} needs quotes around it.`;
    throw new ImportError(`This row ${mismatch}. ${advice}`, span);
  }
  if (span.end === original.text.length && header.cells.slice(cells.length).some(Boolean)) {
    throw new ImportError(`The file is cut short: its last row ${mismatch}.`, span);
  }
}

const TOTAL = /total|\bsum(me)?\b|gesamt|итог|合計|合计|합계/i;

/** A spreadsheet's last row, which says that it is the sum of the others, and is where it is not blank. */
function isTotal(row: Row, { rows, columns }: Table, numbers: TableNumbers): boolean {
  if (rows.length < 3 || row !== rows.at(-1) || !TOTAL.test(row.cells.join())) return false;
  const others = rows.slice(0, -1);
  return columns.box.every((column) => {
    const sum = others.reduce((sofar, it) => sofar + (numbers.tryRead(it, column) ?? 0), 0);
    return !row.cells[column] || sum === numbers.tryRead(row, column);
  });
}

/** A string says why the row is skipped. */
function readRow(row: Row, { columns, header }: Table, numbers: TableNumbers): BoxRow | string {
  const { cells, span } = row;
  if (columns.box.every((column) => !cells[column])) return 'with no box';
  if (columns.box.every((column) => cells[column] === header.cells[column])) {
    return 'repeating the header';
  }

  const [left, top, third, fourth] = columns.box.map((column) => numbers.read(row, column));
  const [width, height] = columns.hasCorners ? [third - left, fourth - top] : [third, fourth];
  if (!hasArea({ width, height })) return 'with no area';

  const sides = columns.imageSize?.map((column) => (cells[column] ? numbers.read(row, column) : 0));
  const tags = cells.filter((cell, column) => cell !== '' && columns.tags.has(column));
  const textIn = (column: number | undefined): string =>
    column === undefined ? '' : unguardFormula(cells.at(column) ?? '');
  return {
    span,
    box: boxOf(left, top, width, height),
    imageSize: sides && { width: sides[0], height: sides[1] },
    image: textIn(columns.image),
    layer: textIn(columns.layer),
    name: textIn(columns.name),
    tags: [...new Set(tags.map(unguardFormula))],
  };
}

function writeImage(rows: readonly BoxRow[], draft: Draft): void {
  draft.gap(rows[0].span);
  draft.field(rows[0].span, rows[0].image, boundsOf(rows));

  // Only the rectangles above the first `layer` line can be on no layer.
  const ordered = rows.toSorted((a, b) => Number(a.layer !== '') - Number(b.layer !== ''));
  const names = new DistinctNames(ordered.map(({ name }) => name));
  ordered.forEach(({ span, box, layer, name, tags }, at) => {
    if (layer && (at === 0 || layer !== ordered[at - 1].layer)) draft.layer(span, layer);
    draft.rect(span, { name: names.next(name), box, tags });
  });
}

/** The image's size, if all its rows agree on one. Some tables give each box's own size there. */
function boundsOf(rows: readonly BoxRow[]): Size | undefined {
  const [{ imageSize: size, box }] = rows;
  if (!size || !hasArea(size)) return undefined;
  const agree = rows.every(
    ({ imageSize }) => imageSize?.width === size.width && imageSize.height === size.height,
  );
  return agree && !isOwnSize(size, box) ? size : undefined;
}

function isOwnSize({ width, height }: Size, box: Box): boolean {
  const isAtOrigin = box.left === 0 && box.top === 0;
  return !isAtOrigin && box.right - box.left === width && box.bottom - box.top === height;
}
