// YOLO: a text file for each image, with a row for each object, in fractions of the image's size.
import { counted, type Span } from '../../../findings';
import { type Box, type Exact, ONE } from '../../../geometry';
import { aroundCentre, aroundPoints } from '../box-forms';
import { parseDecimal } from '../parsing/decimal';
import { labelImagePaths } from '../image-paths';
import { cited, ImportError, ValueError } from '../import-error';
import type { DraftRect, LayoutDraft } from '../drafts/layout-draft';
import type { Original } from '../original';
import { type InputFile, type LayoutReader, stemOf } from '../reader';

export const reader: LayoutReader = { kind: 'layouts', recognises, read };

/** A class and four numbers, of which the first is no more than a fraction. */
const ROW = /^[ \t]*\d+(\.0*)?[ \t]+-?[01]?([.,]\d*)?(e-\d+)?([ \t]+[-+.,\de]+){3}/im;
const WORD = /\S+/g;
/** Their tags, which all files of a set can share. */
const COMMON_CLASSES = Array.from({ length: 100 }, (_, number) => [String(number)]);
const LOOKED_AT = 10_000;
const WHOLE_IMAGE = { width: ONE, height: ONE };
const EXPECTED = 'a class, and then x, y, width and height, or the points of a polygon';

/** An image with no object has an empty file. */
function recognises({ name, original: { text } }: InputFile): boolean {
  return isListOfClasses(name) || ROW.test(text.slice(0, LOOKED_AT)) || text.trim() === '';
}

/** Label tools keep it among the labels. */
function isListOfClasses(fileName: string): boolean {
  return fileName.toLowerCase() === 'classes.txt';
}

function read(file: InputFile, draft: LayoutDraft): void {
  const { original } = file;
  const field = draft.addField(original.spanOf(0), stemOf(file.name), WHOLE_IMAGE);
  draft.idWord = 'row';
  draft.imagePaths = (name) => labelImagePaths(file, name);
  if (isListOfClasses(file.name)) {
    draft.skip(field.span, 'list', 'of class names');
    return;
  }
  if (!/^\s*\d+\s/.test(original.text) && !recognises(file)) {
    throw new ImportError(`No line is a row of YOLO, which is ${EXPECTED}.`);
  }

  for (let line = 0; line < original.lineCount; line++) {
    const span = original.spanOf(line);
    const words = original.text.slice(span.start, span.end).match(WORD);
    if (!words || words[0].startsWith('#')) continue;
    draft.attempt(() => draft.addLabel(field, labelOf(words, span, original, line + 1), 'row'));
  }
}

function labelOf(words: string[], span: Span, original: Original, id: number): DraftRect {
  if (words.length < 5) {
    const message = `This row has ${counted(words.length, 'value')}. It needs ${EXPECTED}.`;
    throw new ValueError(message, span);
  }
  const numbers = words.map((word, at) => {
    // Some programs write the decimal comma of their machine's language.
    const number = parseDecimal(word) ?? parseDecimal(word.replace(',', '.'));
    if (number !== undefined && (at > 0 || (number >= 0 && number % ONE === 0))) return number;
    const start =
      span.start + [...original.text.slice(span.start, span.end).matchAll(WORD)][at].index;
    const message = `Expected ${at === 0 ? 'the number of a class' : 'a number'}, not ${cited(word)}.`;
    throw new ValueError(message, { start, end: start + word.length });
  });
  const classNumber = numbers[0] / ONE;
  const tags = COMMON_CLASSES.at(classNumber) ?? [String(classNumber)];
  return { span, id, box: boxOfRow(numbers.slice(1)), tags };
}

/** After a box may come a confidence or a pose's key points, and after a polygon a confidence. */
function boxOfRow(numbers: readonly Exact[]): Box {
  if (numbers.length >= 6 && !hasKeyPoints(numbers)) {
    return aroundPoints(numbers.slice(0, numbers.length - (numbers.length % 2)));
  }
  // A box at the image's edge can reach past it by the half of a millionth that was rounded.
  const { left, top, right, bottom } = aroundCentre(numbers);
  return { left: left === -1 ? 0 : left, top: top === -1 ? 0 : top, right, bottom };
}

/** Each key point is an x, a y and a visibility of 0, 1 or 2. */
function hasKeyPoints(numbers: readonly Exact[]): boolean {
  const visibilities = numbers.filter((_, at) => at > 3 && at % 3 === 0);
  return numbers.length % 3 === 1 && visibilities.every((it) => [0, ONE, 2 * ONE].includes(it));
}
