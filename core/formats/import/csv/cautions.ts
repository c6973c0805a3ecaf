// What may have been misread in a table, which only its owner can tell.
import { counted, listed } from '../../../findings/prose';
import { type Box, numbersOf } from '../../../geometry/box';
import { ONE } from '../../../geometry/exact';
import { cited } from '../import-error';
import { isRead } from './columns';
import type { Table } from './table';

const MOST_NAMED_COLUMNS = 10;

export function cautionsAbout(
  table: Table,
  rows: readonly { readonly box: Box; readonly image: string }[],
): string[] {
  if (rows.length === 0) return ['The table has no boxes.'];
  const cautions = [];
  const unread = unreadHeadings(table);
  if (unread.length > 0) {
    const named = unread.slice(0, MOST_NAMED_COLUMNS).map(cited);
    if (unread.length > named.length) named.push(`${unread.length - named.length} more`);
    cautions.push(`Did not read the ${unread.length > 1 ? 'columns' : 'column'} ${listed(named)}.`);
  }
  const imageless = rows.filter(({ image }) => image === '').length;
  if (imageless > 0 && imageless < rows.length) {
    cautions.push(
      `The image is blank in ${counted(imageless, 'row')}. Those share a field with no name; a blank does not repeat the cell above.`,
    );
  }
  if (!table.columns.hasCorners && areFractions(rows.map(({ box }) => box))) {
    cautions.push(
      "All numbers are from 0 to 1. x and y were read as a box's top left, but YOLO means its centre.",
    );
  }
  return cautions;
}

function unreadHeadings({ header, columns, rows }: Table): string[] {
  const filled = new Set<number>();
  for (const { cells } of rows) cells.forEach((cell, column) => cell && filled.add(column));
  return header.cells.filter((_, column) => filled.has(column) && !isRead(columns, column));
}

function areFractions(boxes: readonly Box[]): boolean {
  const numbers = boxes.flatMap(numbersOf);
  return numbers.every((it) => it >= 0 && it <= ONE) && numbers.some((it) => it % ONE !== 0);
}
