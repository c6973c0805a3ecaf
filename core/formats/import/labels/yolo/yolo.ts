// YOLO: a text file for each image, with a row for each object, in fractions of the image's size.
import type { Span } from '../../../../diagnostics';
import { type Box, type Exact, ONE } from '../../../../geometry';
import { columnsOf, headingsIn, polygonColumnsOf } from '../../csv/columns';
import type { LayoutDraft } from '../../drafts/layout-draft';
import { YOLO_CLASSES_NAME } from '../../formats';
import { labelImagePaths } from '../../image-paths';
import { cited, ImportError, ValueError } from '../../import-error';
import { parseDecimal } from '../../parsing/decimal';
import { deleteRow, rewriteNumbers } from '../../parsing/rewriting';
import { type InputFile, type LayoutReader, stemOf } from '../../reader';
import { dataSetOf } from './data-set';
import { givenLayout, inferredLayout, type Row, type RowLayout } from './row-layout';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

/** A class and four numbers, of which the first is no more than a fraction. */
const ROW = /^[ \t]*\d+(\.0*)?[ \t]+-?[01]?([.,]\d*)?(e-\d+)?([ \t]+[-+.,\de]+){3}/im;
/** A first row that is close enough for its own error to say more than a refusal. */
const FAULTY_ROW = /^\s*(\d+\s|\S+([ \t]+-?[.\d]+){4})/;
const WORD = /\S+/g;
const SAMPLE_LENGTH = 10_000;
const WHOLE_IMAGE = { width: ONE, height: ONE };
/** About a pixel of a 640-pixel image. */
const PIXEL = ONE / 500;

/** An image with no objects has an empty file. */
function recognises({ name, content: { text }, options: { columns } }: InputFile): boolean {
  if (isClassList(name) || text.trim() === '') return true;
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (columns === undefined || polygonColumnsOf(headingsIn(columns))) return ROW.test(sample);
  // With other columns, or with numbers in pixels, the file is a table.
  const { tags = [], box = [], image } = columnsOf(headingsIn(columns)) ?? {};
  if (tags.length !== 1 || image !== undefined) return false;
  return sample.split(/[\r\n]/).some((line) => {
    const numbers = (line.match(WORD) ?? []).map(numberOf);
    const isFraction = (at: number): boolean => (numbers.at(at) ?? Infinity) < 2 * ONE;
    return !numbers.includes(undefined) && box.every(isFraction);
  });
}

/** Label tools keep the list of class names among the labels. */
function isClassList(fileName: string): boolean {
  return fileName.toLowerCase() === YOLO_CLASSES_NAME;
}

function read(file: InputFile, draft: LayoutDraft): void {
  const { content, options } = file;
  const { text } = content;
  if (isClassList(file.name)) {
    draft.omit(content.spanOf(0), 'list', 'of class names');
    return;
  }
  if (!FAULTY_ROW.test(text) && !recognises(file)) {
    throw new ImportError('Not a YOLO file: expected rows of a class, x, y, width and height.');
  }
  const dataSet = dataSetOf(file);
  const { classes } = dataSet;
  draft.declaredClasses = classes.declared;
  const classAt = (options.columns && columnsOf(headingsIn(options.columns))?.tags.at(0)) || 0;

  const rows: (Row & { readonly id: number })[] = [];
  for (let line = 0; line < content.lineCount; line++) {
    const span = content.spanOf(line);
    const words = text.slice(span.start, span.end).match(WORD);
    if (!words || words[0].startsWith('#')) continue;
    const numbers = draft.attempt(() => numbersOf(words, classAt, text, span));
    if (numbers) rows.push({ span, numbers, id: line + 1 });
  }
  const layoutOf: (row: Row) => RowLayout =
    options.columns === undefined ? inferredLayout(rows, dataSet) : givenLayout(options.columns);

  const field = draft.addField(content.spanOf(0), stemOf(file.name), WHOLE_IMAGE);
  const rowsOfRects: Row[] = [];
  for (const row of rows) {
    rowsOfRects[draft.count] = row;
    draft.attempt(() => {
      const { span, numbers, id } = row;
      const layout = layoutOf(row);
      const { box: rounded, shape } = layout.form.read(layout.geometry.map((at) => numbers[at]));
      const box = shape ? rounded : withoutRounding(rounded);
      const { className, tagsWithNumber: tags } = classes.get(String(numbers[classAt] / ONE));
      const confidence = layout.confidence === undefined ? NaN : numbers[layout.confidence] / ONE;
      draft.addLabel(field, { span, id, box, shape, className, confidence, tags }, 'row');
    });
  }

  draft.idWord = 'row';
  draft.pixel = PIXEL;
  draft.imagePaths = (name) => labelImagePaths(file, name);
  draft.propertiesOf = (rect) => {
    const geometry = new Set(layoutOf(rowsOfRects[rect]).geometry);
    return rowsOfRects[rect].numbers.filter((_, at) => !geometry.has(at)).join();
  };
  draft.rewrite = (rect, box) => {
    const { form, geometry } = layoutOf(rowsOfRects[rect]);
    const words = wordSpansIn(text, draft.spanOf(rect));
    const spans = geometry.map((at) => words[at]);
    return rewriteNumbers(text, spans, (old) => form.write(box, old));
  };
  draft.remove = (rects) => rects.map((rect) => deleteRow(text, draft.spanOf(rect)));
}

/** Some programs write the decimal comma of their machine's language. */
function numberOf(word: string): Exact | undefined {
  return parseDecimal(word) ?? parseDecimal(word.replace(',', '.'));
}

function numbersOf(words: string[], classAt: number, text: string, span: Span): Exact[] {
  return words.map((word, at) => {
    const number = numberOf(word);
    const isClass = at === classAt;
    if (number !== undefined && (!isClass || (number >= 0 && number % ONE === 0))) return number;
    const message = `Expected ${isClass ? 'the number of a class' : 'a number'}, not ${cited(word)}.`;
    throw new ValueError(message, wordSpansIn(text, span)[at]);
  });
}

function wordSpansIn(text: string, { start, end }: Span): Span[] {
  return Array.from(text.slice(start, end).matchAll(WORD), ({ 0: word, index }) => ({
    start: start + index,
    end: start + index + word.length,
  }));
}

/** A box at the image's edge can pass it by the half of a millionth that was rounded. */
function withoutRounding({ left, top, right, bottom }: Box): Box {
  return { left: left === -1 ? 0 : left, top: top === -1 ? 0 : top, right, bottom };
}
