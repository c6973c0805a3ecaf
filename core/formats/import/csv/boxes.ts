// A table of boxes becomes a field for each image, whether its rows are adjacent or not.
import { counted } from '../../../diagnostics';
import type { Box, Exact } from '../../../geometry';
import { unguardFormula } from '../../formula-guard';
import { labelImagePaths } from '../image-paths';
import { cited, ImportError, ValueError } from '../import-error';
import {
  type DraftField,
  type DraftRect,
  type LayoutDraft,
  type Size,
  sizeOf,
  type SpanEdit,
} from '../drafts/layout-draft';
import { MAX_TABLE_BYTES, tooLarge } from '../limits';
import type { InputFile, LayoutReader } from '../reader';
import { cautionsAbout } from './cautions';
import { isRead } from './columns';
import { TableNumbers } from './numbers';
import { refusePile, ROWS_SAMPLED, type SampledRow } from './pile';
import { type Row, rowsFrom } from './rows';
import { hasHeader, readTable, type Table } from './table';

export const reader: LayoutReader = {
  kind: 'layouts',
  recognises: ({ content }) => hasHeader(content),
  read,
};

function read(file: InputFile, draft: LayoutDraft): void {
  const { content, options } = file;
  if (content.text.length > MAX_TABLE_BYTES) throw new ImportError(tooLarge(MAX_TABLE_BYTES));
  const table = readTable(content, options);
  for (const title of table.titles) draft.omit(title, 'line', 'above the header');

  const boxes = new BoxRows(table, draft);
  let previous: Row | undefined;
  for (const row of table.rows()) {
    if (previous) boxes.add(previous);
    previous = row;
  }
  if (previous) boxes.addLast(previous);
  boxes.namePages();

  const unread = [...table.headings.keys()].filter(
    (it) => boxes.filled.has(it) && !isRead(table.columns, it),
  );
  if (table.columns.image === undefined && options.fieldColumn === undefined) {
    refusePile(table, boxes.sample, unread);
  }
  if (draft.fields.length === 0) draft.addField(table.header?.span ?? content.spanOf(0), '');
  draft.notes.push(...cautionsAbout(table, draft, unread));
  draft.idWord = 'row';
  draft.imagePaths = (image) => labelImagePaths(file, image);
  draft.rewrite = (rect, box) => editsToMove(table, boxes.numbers, draft.rect(rect), box);
}

const TOTAL = /total|\bsum(me)?\b|gesamt|итог|合計|合计|합계/i;

/** Takes the rows of a table, one by one. */
class BoxRows {
  readonly numbers: TableNumbers;
  /** The columns that hold anything. */
  readonly filled = new Set<number>();
  readonly sample: SampledRow[] = [];
  private readonly images = new Map<string, DraftField>();
  /** The page of each field, in a table that has pages. */
  private readonly pages = new Map<DraftField, string>();
  private count = 0;

  constructor(
    private readonly table: Table,
    private readonly draft: LayoutDraft,
  ) {
    this.numbers = new TableNumbers(table);
  }

  add(row: Row): void {
    this.count++;
    row.cells.forEach((cell, column) => cell && this.filled.add(column));
    this.draft.attempt(() => this.read(row));
  }

  addLast(row: Row): void {
    const { content, headings } = this.table;
    if (row.span.end === content.text.length && headings.slice(row.cells.length).some(Boolean)) {
      throw new ImportError(`The file is cut short: its last row ${this.lengthOf(row)}.`, row.span);
    }
    if (this.isTotal(row)) this.draft.omit(row.span, 'row', 'of totals');
    else this.add(row);
  }

  /** An image with one page keeps its bare name, by which its picture is found. */
  namePages(): void {
    const counts = new Map<string, number>();
    for (const { name } of this.pages.keys()) counts.set(name, (counts.get(name) ?? 0) + 1);
    for (const [field, page] of this.pages) {
      if (counts.get(field.name) !== 1) field.name = `${field.name} ${page}`.trim();
    }
  }

  private read(row: Row): void {
    const { draft, numbers } = this;
    const { columns, headings, header, delimiter } = this.table;
    const { cells, span } = row;
    // Its numbers may be under the wrong headings.
    if (cells.length > headings.length && cells.slice(headings.length).some(Boolean)) {
      const advice = `A cell that holds ${cited(delimiter)} needs quotes around it.`;
      throw new ValueError(`This row ${this.lengthOf(row)}. ${advice}`, span);
    }
    if (columns.box.every((column) => !cells[column])) {
      draft.omit(span, 'row', 'with no box');
      return;
    }
    if (columns.box.every((column) => cells[column] === header?.cells[column])) {
      draft.omit(span, 'row', 'repeating the header');
      return;
    }

    const box = columns.form.toBox(columns.box.map((column) => numbers.read(row, column)));
    const [name, layer] = [textIn(row, columns.name), textIn(row, columns.layer)];
    const rect: DraftRect = { span, box, name, layer, id: row.number, tags: this.tagsOf(row) };
    if (!draft.checkArea(rect, 'row', textIn(row, columns.image))) return;
    const sides = columns.imageSize?.map((column) =>
      cells[column] ? numbers.read(row, column) : 0,
    );
    const at = draft.keep(rect);
    this.fieldOf(row, box, sides && { width: sides[0], height: sides[1] }).rects.push(at);
    if (this.sample.length < ROWS_SAMPLED) this.sample.push({ cells, box });
  }

  /** It has the image's size if all its rows agree on one. Some tables give the box's own there. */
  private fieldOf(row: Row, box: Box, size: Size | undefined): DraftField {
    const image = textIn(row, this.table.columns.image);
    const page = textIn(row, this.table.columns.page);
    const key = page ? `${image}\0${page}` : image;
    let field = this.images.get(key);
    if (!field) {
      const isOwn = (box.left !== 0 || box.top !== 0) && isSame(size, sizeOf(box));
      field = this.draft.addField(row.span, image, isOwn ? undefined : size);
      this.images.set(key, field);
      if (page) this.pages.set(field, page);
    } else if (!isSame(field.size, size)) field.size = undefined;
    return field;
  }

  private tagsOf(row: Row): readonly string[] {
    const tags = this.table.columns.tags.map((column) => textIn(row, column)).filter(Boolean);
    return tags.length > 1 ? [...new Set(tags)] : tags;
  }

  /** A spreadsheet's last row, which says that it is the sum of the others, and is where it is not blank. */
  private isTotal(last: Row): boolean {
    if (this.count < 2 || !TOTAL.test(last.cells.join())) return false;
    const { box } = this.table.columns;
    const rests = box.map((column) => this.numbers.tryRead(last, column) ?? NaN);
    for (const row of this.table.rows()) {
      if (row.number === last.number) break;
      box.forEach((column, at) => (rests[at] -= this.numbers.tryRead(row, column) ?? 0));
    }
    return box.every((column, at) => !last.cells[column] || rests[at] === 0);
  }

  private lengthOf({ cells }: Row): string {
    const { header, headings } = this.table;
    return `has ${counted(cells.length, 'cell')}, and the ${header ? 'header' : 'first'} has ${headings.length}`;
  }
}

function textIn({ cells }: Row, column: number | undefined): string {
  return column === undefined ? '' : unguardFormula(cells.at(column) ?? '');
}

function isSame(a: Size | undefined, b: Size | undefined): boolean {
  return a?.width === b?.width && a?.height === b?.height;
}

function editsToMove(
  table: Table,
  numbers: TableNumbers,
  { span }: DraftRect,
  box: Box,
): SpanEdit[] | string {
  const { content, delimiter, columns } = table;
  const [row] = rowsFrom(content, content.placeOf(span).line, delimiter);
  const old: Exact[] = columns.box.map((column) => numbers.read(row, column));
  const wanted = columns.form.toNumbers(box, old);
  if (typeof wanted === 'string') return wanted;
  return columns.box.flatMap((column, at) =>
    wanted[at] === old[at] ? [] : numbers.write(row, column, wanted[at]),
  );
}
