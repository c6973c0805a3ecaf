// A table of boxes becomes one field for each image, whether its rows are adjacent or not.
import { counted } from '../../../diagnostics';
import { formatSize, ONE, type Box, type Exact, type Size } from '../../../geometry';
import { unguardFormula } from '../../formula-guard';
import {
  checkNumbers,
  type DraftField,
  type DraftRect,
  type LayoutDraft,
  sizeOf,
  type SpanEdit,
  withArea,
} from '../drafts/layout-draft';
import { labelImagePaths } from '../image-paths';
import { cited, ImportError, ValueError } from '../import-error';
import { MAX_TABLE_BYTES, tooLarge } from '../limits';
import { deleteRow } from '../parsing/rewriting';
import type { InputFile, LayoutReader } from '../reader';
import { isIdHeading, isRead, isRotated } from './columns';
import {
  holdsBox,
  isExported,
  noteUnread,
  refuseCentreOrCorner,
  refusePile,
  ROWS_SAMPLED,
  type SampledRow,
} from './misreads';
import { TableNumbers } from './numbers';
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
  for (const title of table.titles) {
    if (holdsBox(content.text.slice(title.start, title.end))) {
      draft.unchecked(title, 'This line is above the header, so it is not checked.', ['title']);
    } else draft.omit(title, 'line', 'above the header');
  }

  const boxes = new BoxRows(table, draft);
  let previous: Row | undefined;
  for (const row of table.rows()) {
    if (previous) boxes.add(previous);
    previous = row;
  }
  if (previous) boxes.addLast(previous);
  boxes.finish();

  const unread = [...table.headings.keys()].filter(
    (it) => boxes.filled.has(it) && !isRead(table.columns, it),
  );
  if (table.columns.image === undefined && options.fieldColumn === undefined) {
    refusePile(table, boxes.sample, unread);
  }
  if (boxes.areFractions && !isExported(table)) {
    if (options.columns === undefined) refuseCentreOrCorner(table);
    // Fractions of an image would never reach the edge of its size in pixels.
    for (const field of draft.fields) field.size &&= { width: ONE, height: ONE };
    draft.pixel = ONE / 500;
  }
  if (draft.fields.length === 0) draft.addField(table.header?.span ?? content.spanOf(0), '');
  noteUnread(table, draft, unread);

  const { numbers } = boxes;
  const rowOf = (rect: number): Row => {
    const [row] = rowsFrom(content, content.placeOf(draft.spanOf(rect)).line, table.delimiter);
    return row;
  };
  draft.idWord = 'row';
  draft.hasImages = table.columns.image !== undefined;
  draft.imagePaths = (image) => labelImagePaths(file, image);
  draft.propertiesOf = (rect) => propertiesOf(table, rowOf(rect));
  draft.rewrite = (rect, box) => rewrite(table, numbers, rowOf(rect), box);
  draft.remove = (rects) => rects.map((rect) => deleteRow(content.text, draft.spanOf(rect)));
}

const TOTAL = /total|\bsum(me)?\b|gesamt|итог|合計|合计|합계/i;

/** Reads the rows of a table, one by one. */
class BoxRows {
  readonly numbers: TableNumbers;
  /** The columns that hold anything. */
  readonly filled = new Set<number>();
  readonly sample: SampledRow[] = [];
  private readonly images = new Map<string, DraftField>();
  /** The page of each field, in a table that has pages. */
  private readonly pages = new Map<DraftField, string>();
  /** The fields whose rows disagree on the image's size. */
  private readonly unsized = new Set<DraftField>();
  private count = 0;
  private hasFraction = false;
  private isWithinOne = true;

  constructor(
    private readonly table: Table,
    private readonly draft: LayoutDraft,
  ) {
    this.numbers = new TableNumbers(table);
  }

  /** Whether the boxes seem to be given in fractions of their image. */
  get areFractions(): boolean {
    return this.hasFraction && this.isWithinOne;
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

  finish(): void {
    const { columns, header } = this.table;
    if (this.count > 0 && !columns.box.some((column) => this.filled.has(column))) {
      const names = columns.box.map((column) => cited(this.table.headings[column])).join(', ');
      throw new ImportError(`No row has a box: the columns ${names} are blank.`, header?.span);
    }
    this.reportBlankImages();

    // An image with one page keeps its bare name, by which its picture is found.
    const counts = new Map<string, number>();
    for (const { name } of this.pages.keys()) counts.set(name, (counts.get(name) ?? 0) + 1);
    for (const [field, page] of this.pages) {
      if (counts.get(field.name) !== 1) field.name = `${field.name} ${page}`.trim();
    }
    this.images.clear();
  }

  /** A blank image among named ones may mean the image above, or none. */
  private reportBlankImages(): void {
    const { draft, table } = this;
    if (isExported(table) || draft.fields.every(({ name }) => name === '')) return;
    const heading = cited(table.headings[table.columns.image ?? 0]);
    const message = `${heading} is blank in this row. Every row needs the name of its image.`;
    let kept = 0;
    for (const field of draft.fields) {
      if (field.name !== '') draft.fields[kept++] = field;
      else {
        for (const at of field.rects) {
          draft.addError({ code: 'syntax', span: draft.spanOf(at), message });
        }
      }
    }
    draft.fields.length = kept;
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
      this.readEmpty(row);
      return;
    }
    if (columns.box.every((column) => cells[column] === header?.cells[column])) {
      draft.omit(span, 'row', 'repeating the header');
      return;
    }

    const values = columns.box.map((column) => numbers.read(row, column));
    this.isWithinOne &&= values.every((it) => it >= 0 && it <= ONE);
    this.hasFraction ||= values.some((it) => it % ONE !== 0);
    const { box, shape } = columns.form.read(values);
    const tags = this.tagsOf(row);
    const confidence = parseFloat(textIn(row, columns.confidence).replace(',', '.'));
    const [name, layer] = [textIn(row, columns.name), textIn(row, columns.layer)];
    const className = tags.at(0);
    const id = row.number;
    const rect: DraftRect = { span, box, shape, name, layer, id, tags, className, confidence };
    if (isRotated(textIn(row, columns.angle))) {
      const message = 'This box is rotated about an unknown point, so it is not checked.';
      draft.unchecked(span, message, ['rotated', ...draft.wordsOf(rect)]);
      return;
    }
    if (!draft.checkArea(rect, 'row', textIn(row, columns.image))) return;
    const size = this.imageSizeIn(row);
    const at = draft.keep(rect);
    const field = this.fieldOf(row);
    field.rects.push(at);
    if (size) this.setSize(field, size, rect);
    if (this.sample.length < ROWS_SAMPLED) this.sample.push({ cells, box });
  }

  /** A row with only an image says that the image has no objects. */
  private readEmpty(row: Row): void {
    const words = [...this.tagsOf(row), textIn(row, this.table.columns.name)].filter(Boolean);
    if (words.length === 0 && !row.cells.some(holdsBox)) {
      this.draft.omit(row.span, 'row', 'with no box');
      return;
    }
    const message = 'This row has no box, so it is not checked.';
    this.draft.unchecked(row.span, message, [...words, 'no-box', `row ${row.number}`]);
  }

  private imageSizeIn(row: Row): Size | undefined {
    const columns = this.table.columns.imageSize;
    if (!columns?.some((column) => row.cells[column])) return undefined;
    const [width, height] = columns.map((column) => this.numbers.read(row, column));
    checkNumbers(width, height, row.span);
    return withArea({ width, height });
  }

  private fieldOf(row: Row): DraftField {
    const image = textIn(row, this.table.columns.image);
    const page = textIn(row, this.table.columns.page);
    const key = (page ? `${image}\0${page}` : image).normalize();
    let field = this.images.get(key);
    if (!field) {
      field = this.draft.addField(row.span, image);
      this.images.set(key, field);
      if (page) this.pages.set(field, page);
    }
    return field;
  }

  /** Some tables give the box's own size where others give the image's. */
  private setSize(field: DraftField, size: Size, { box, span }: DraftRect): void {
    if (this.unsized.has(field) || (field.size && isSame(field.size, size))) return;
    const isOwn = isSame(size, sizeOf(box));
    if (!field.size && (!isOwn || (box.left === 0 && box.top === 0))) {
      field.size = size;
      return;
    }
    if (field.size && !isOwn) {
      const sizes = `${formatSize(size)} here and ${formatSize(field.size)} above`;
      const message = `The image's size is ${sizes}, so its bounds are not checked.`;
      this.draft.unchecked(span, message, ['image-size']);
    }
    field.size = undefined;
    this.unsized.add(field);
  }

  private tagsOf(row: Row): readonly string[] {
    const tags = this.table.columns.tags.map((column) => textIn(row, column)).filter(Boolean);
    return tags.length > 1 ? [...new Set(tags)] : tags;
  }

  /** Whether a last row is called a total, and its numbers are the sums of the rows above. */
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

function isSame(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

function propertiesOf({ headings, columns }: Table, { cells }: Row): string {
  const isProperty = (column: number): boolean =>
    column !== columns.image &&
    !columns.box.includes(column) &&
    !isIdHeading(headings[column], column);
  return JSON.stringify([...headings.keys()].filter(isProperty).map((it) => cells[it] ?? ''));
}

function rewrite(
  { columns }: Table,
  numbers: TableNumbers,
  row: Row,
  box: Box,
): SpanEdit[] | string {
  const old: Exact[] = columns.box.map((column) => numbers.read(row, column));
  const wanted = columns.form.write(box, old);
  if (typeof wanted === 'string') return wanted;
  return columns.box.flatMap((column, at) =>
    wanted[at] === old[at] ? [] : numbers.write(row, column, wanted[at]),
  );
}
