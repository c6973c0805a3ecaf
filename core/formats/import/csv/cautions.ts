// What may have been misread in a table, which only its owner can tell.
import { counted, listed } from '../../../diagnostics';
import { numbersOf, ONE } from '../../../geometry';
import { cited } from '../import-error';
import type { LayoutDraft } from '../drafts/layout-draft';
import { NONE, type Table } from './table';

const MAX_NAMED_COLUMNS = 10;

/** `unread` are the columns that hold something and were not read. */
export function cautionsAbout(
  table: Table,
  draft: LayoutDraft,
  unread: readonly number[],
): string[] {
  const { fields } = draft;
  if (fields.every(({ rects }) => rects.length === 0)) return ['The table has no boxes.'];
  const cautions = [];
  const headings = unread.map((column) => table.headings[column]).filter((it) => it !== NONE);
  if (headings.length > 0) {
    const named = headings.slice(0, MAX_NAMED_COLUMNS).map(cited);
    if (headings.length > named.length) named.push(`${headings.length - named.length} more`);
    cautions.push(
      `Did not read the ${headings.length > 1 ? 'columns' : 'column'} ${listed(named)}.`,
    );
  }
  const imageless = fields.length > 1 && fields.find(({ name }) => name === '');
  if (imageless) {
    cautions.push(
      `The image is blank in ${counted(imageless.rects.length, 'row')}. Those share a field with no name; a blank does not repeat the cell above.`,
    );
  }
  const { kind } = table.columns.form;
  if (kind === 'four corners') {
    cautions.push('Each row has four corners, and was read as the upright box around them.');
  }
  if (kind === 'size' && areFractions(draft)) {
    cautions.push(
      "All numbers are from 0 to 1. x and y were read as a box's top left, but YOLO means its centre. If so, call them cx and cy.",
    );
  }
  return cautions;
}

function areFractions(draft: LayoutDraft): boolean {
  let hasFraction = false;
  for (const { rects } of draft.fields) {
    for (const at of rects) {
      const numbers = numbersOf(draft.rect(at).box);
      if (numbers.some((it) => it < 0 || it > ONE)) return false;
      hasFraction ||= numbers.some((it) => it % ONE !== 0);
    }
  }
  return hasFraction;
}
