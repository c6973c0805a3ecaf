// YOLO: a text file for each image, with a row for each object, in fractions of the image's size.
import { counted, type Span } from '../../../diagnostics';
import { type Box, type Exact, ONE } from '../../../geometry';
import { aroundCentre, aroundPoints } from '../box-forms';
import { parseDecimal } from '../parsing/decimal';
import { labelImagePaths } from '../image-paths';
import { cited, ImportError, ValueError } from '../import-error';
import type { LayoutDraft } from '../drafts/layout-draft';
import type { FileText } from '../file-text';
import { type InputFile, type LayoutReader, stemOf } from '../reader';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

/** A class and four numbers, of which the first is no more than a fraction. */
const ROW = /^[ \t]*\d+(\.0*)?[ \t]+-?[01]?([.,]\d*)?(e-\d+)?([ \t]+[-+.,\de]+){3}/im;
const WORD = /\S+/g;
/** Their tags, which all files of a set can share. */
const COMMON_CLASSES = Array.from({ length: 100 }, (_, number) => [String(number)]);
const LOOKED_AT = 10_000;
const WHOLE_IMAGE = { width: ONE, height: ONE };
/** Key points may stick out of their box a little. */
const KEY_POINT_SLACK = 1.25;
const BOX_COLUMNS = 'class cx cy w h';
const EXPECTED = 'a class, and then x, y, width and height, or the points of a polygon';

/** An image with no object has an empty file. */
function recognises({ name, content: { text } }: InputFile): boolean {
  return isListOfClasses(name) || ROW.test(text.slice(0, LOOKED_AT)) || text.trim() === '';
}

/** Label tools keep it among the labels. */
function isListOfClasses(fileName: string): boolean {
  return fileName.toLowerCase() === 'classes.txt';
}

function read(file: InputFile, draft: LayoutDraft): void {
  const { content } = file;
  const field = draft.addField(content.spanOf(0), stemOf(file.name), WHOLE_IMAGE);
  draft.idWord = 'row';
  draft.imagePaths = (name) => labelImagePaths(file, name);
  if (isListOfClasses(file.name)) {
    draft.omit(field.span, 'list', 'of class names');
    return;
  }
  if (!/^\s*\d+\s/.test(content.text) && !recognises(file)) {
    throw new ImportError(`No line is a row of YOLO, which is ${EXPECTED}.`);
  }

  let doubtful: number | undefined;
  for (let line = 0; line < content.lineCount; line++) {
    const span = content.spanOf(line);
    const words = content.text.slice(span.start, span.end).match(WORD);
    if (!words || words[0].startsWith('#')) continue;
    draft.attempt(() => {
      const [classNumber, ...numbers] = numbersOf(words, span, content);
      const tags = COMMON_CLASSES.at(classNumber / ONE) ?? [String(classNumber / ONE)];
      draft.addLabel(field, { span, id: line + 1, box: boxOfRow(numbers), tags }, 'row');
      if (isPolygon(numbers) && mayBeBox(numbers)) doubtful ??= line + 1;
    });
  }
  if (doubtful !== undefined) {
    draft.notes.push(
      `Row ${doubtful} was read as a polygon, but may be a box with key points or a track's id. ` +
        `If so, add --columns "${BOX_COLUMNS}", or columns="${BOX_COLUMNS}" in rules.rects.`,
    );
  }
}

function numbersOf(words: string[], span: Span, content: FileText): Exact[] {
  if (words.length < 5) {
    const message = `This row has ${counted(words.length, 'value')}. It needs ${EXPECTED}.`;
    throw new ValueError(message, span);
  }
  return words.map((word, at) => {
    // Some programs write the decimal comma of their machine's language.
    const number = parseDecimal(word) ?? parseDecimal(word.replace(',', '.'));
    if (number !== undefined && (at > 0 || (number >= 0 && number % ONE === 0))) return number;
    const start =
      span.start + [...content.text.slice(span.start, span.end).matchAll(WORD)][at].index;
    const message = `Expected ${at === 0 ? 'the number of a class' : 'a number'}, not ${cited(word)}.`;
    throw new ValueError(message, { start, end: start + word.length });
  });
}

/** After a box may come a confidence or a pose's key points, and after a polygon a confidence. */
function boxOfRow(numbers: readonly Exact[]): Box {
  if (isPolygon(numbers)) {
    return aroundPoints(numbers.slice(0, numbers.length - (numbers.length % 2)));
  }
  // A box at the image's edge can reach past it by the half of a millionth that was rounded.
  const { left, top, right, bottom } = aroundCentre(numbers);
  return { left: left === -1 ? 0 : left, top: top === -1 ? 0 : top, right, bottom };
}

function isPolygon(numbers: readonly Exact[]): boolean {
  return numbers.length >= 6 && !hasKeyPoints(numbers);
}

/**
 * No point of a polygon is far outside the image, but a track's id is. Key points, alone or each
 * with a confidence, lie in their box and around its centre, whose size would be a stray point.
 */
function mayBeBox(numbers: readonly Exact[]): boolean {
  if (numbers.some((it) => it >= 2 * ONE)) return true;
  const [x, y, width, height] = numbers;
  const loose = aroundCentre([x, y, KEY_POINT_SLACK * width, KEY_POINT_SLACK * height]);
  const holds = (box: Box, px: Exact, py: Exact): boolean =>
    box.left <= px && px <= box.right && box.top <= py && py <= box.bottom;
  return [2, 3].some((step) => {
    const points: Exact[] = [];
    for (let at = 4; at + step <= numbers.length; at += step) {
      // One that is not seen is written as 0 0.
      if (numbers[at] !== 0 || numbers[at + 1] !== 0) points.push(numbers[at], numbers[at + 1]);
    }
    const around = aroundPoints(points);
    const surrounds = around.left < x && x < around.right && around.top < y && y < around.bottom;
    const isInside =
      holds(loose, around.left, around.top) && holds(loose, around.right, around.bottom);
    return surrounds && isInside && !holds(around, width, height);
  });
}

/** Each key point is an x, a y and a visibility of 0, 1 or 2. */
function hasKeyPoints(numbers: readonly Exact[]): boolean {
  const visibilities = numbers.filter((_, at) => at > 3 && at % 3 === 0);
  return numbers.length % 3 === 1 && visibilities.every((it) => [0, ONE, 2 * ONE].includes(it));
}
