// Decides what the numbers of a YOLO row mean. After the class comes a box, a polygon, or a box and
// its key points. A prediction adds a confidence, and a tracker then adds an id. Nothing in a row
// marks which of these it has, so a file that could be read in two ways is refused.
import { counted, type Span } from '../../../../diagnostics';
import { contains, ONE, type Box, type Exact } from '../../../../geometry';
import { lineShape } from '../../../../shapes';
import { type BoxForm, CENTRE, pointsOf, POLYGON } from '../../box-forms';
import { columnsOf, headingsIn, NO_BOX_COLUMNS, polygonColumnsOf } from '../../csv/columns';
import { ImportError, ValueError } from '../../import-error';
import type { DataSet } from './data-set';

export interface Row {
  readonly span: Span;
  /** All of its numbers, including the class. */
  readonly numbers: readonly Exact[];
}

/** The meaning of each number in a row. */
export interface RowLayout {
  readonly form: BoxForm;
  readonly geometry: readonly number[];
  readonly confidence: number | undefined;
}

const BOX = [1, 2, 3, 4];
/** The class and the box. */
const BOX_LENGTH = 5;
/** Key points may stick out of their box a little. */
const KEY_POINT_SLACK = 1.25;

/** The layout that `columns=` gives. */
export function givenLayout(columns: string): (row: Row) => RowLayout {
  const headings = headingsIn(columns);
  const polygon = polygonColumnsOf(headings);
  if (polygon) return (row) => polygonLayout(row, polygon.after, polygon.hasConfidence);
  const named = columnsOf(headings);
  if (!named) throw new ImportError(NO_BOX_COLUMNS);
  return (row) => {
    if (row.numbers.length < headings.length) throw wrongLength(row, `${headings.length} columns`);
    return { form: named.form, geometry: named.box, confidence: named.confidence };
  };
}

/** The layout that the data set and all the rows of one file together allow. */
export function inferredLayout(all: readonly Row[], dataSet: DataSet): (row: Row) => RowLayout {
  const { keyPointNumbers } = dataSet;
  if (keyPointNumbers) {
    const length = BOX_LENGTH + keyPointNumbers;
    return (row) => {
      const more = row.numbers.length - length;
      if (row.numbers.length === BOX_LENGTH || (more >= 0 && more <= 2)) {
        return boxLayout(row, length);
      }
      throw wrongLength(row, `the ${length} that "kpt_shape" in data.yaml asks for`);
    };
  }

  const long = all.filter(({ numbers }) => numbers.length > BOX_LENGTH + 1);
  const areAlike = long.every(({ numbers }) => numbers.length === long[0].numbers.length);
  const endInIds = long.every(({ numbers }) => isId(numbers[numbers.length - 1]));
  const mayBePoses = keyPointNumbers === undefined && areAlike;
  // No coordinate is 2 or more, so such a visibility or id settles the matter.
  const arePoses =
    long.every(hasVisibilities) && long.some((row) => visibilitiesOf(row).includes(2 * ONE));
  const areTracks = endInIds && long.some(({ numbers }) => numbers[numbers.length - 1] > ONE);
  const areBoxes = areAlike && long[0]?.numbers.length === BOX_LENGTH + 2;

  if (long.length > 0 && !arePoses && !(areTracks && areBoxes)) {
    if (endInIds && areBoxes) throw ambiguous(long[0], 'a box with a confidence and a track id');
    if (mayBePoses && (long.every(hasVisibilities) || looksLikePoses(long))) {
      throw ambiguous(long[0], 'a box with key points');
    }
  }
  return (row) => {
    const { length } = row.numbers;
    if (length < BOX_LENGTH) throw wrongLength(row, 'a class and at least 4 numbers');
    if (length <= BOX_LENGTH + 1 || (areTracks && areBoxes)) return boxLayout(row, BOX_LENGTH);
    if (arePoses) return boxLayout(row, length);
    const isEven = length % 2 === 0;
    return areTracks
      ? polygonLayout(row, isEven ? 1 : 2, !isEven)
      : polygonLayout(row, +isEven, isEven);
  };
}

/** `end` is where the box and its key points end. */
function boxLayout({ numbers }: Row, end: number): RowLayout {
  return { form: CENTRE, geometry: BOX, confidence: numbers[end] <= ONE ? end : undefined };
}

/** `after` numbers follow the points. */
function polygonLayout(row: Row, after: number, hasConfidence: boolean): RowLayout {
  const count = row.numbers.length - 1 - after;
  if (count < 6 || count % 2 !== 0) {
    throw wrongLength(row, `a class and 3 or more points${after > 0 ? `, and ${after} more` : ''}`);
  }
  const geometry = Array.from({ length: count }, (_, at) => at + 1);
  return { form: POLYGON, geometry, confidence: hasConfidence ? count + 1 : undefined };
}

function isId(number: Exact): boolean {
  return number >= ONE && number % ONE === 0;
}

function visibilitiesOf({ numbers }: Row): Exact[] {
  return numbers.filter((_, at) => at > BOX_LENGTH && at % 3 === 1);
}

/** Whether each key point could be an x, a y and a visibility of 0, 1 or 2. */
function hasVisibilities(row: Row): boolean {
  const isVisibility = (number: Exact): boolean => [0, ONE, 2 * ONE].includes(number);
  return row.numbers.length % 3 === BOX_LENGTH % 3 && visibilitiesOf(row).every(isVisibility);
}

/**
 * Key points lie in their box in every row, and around its centre in some. Read as a polygon, such
 * a row would start in its own middle, and its size would be a stray corner.
 */
function looksLikePoses(rows: readonly Row[]): boolean {
  const dot = (x: Exact, y: Exact): Box => ({ left: x, top: y, right: x, bottom: y });
  const shapes = [2, 3].flatMap((step) => [0, 1, 2].map((after) => ({ step, after })));
  return shapes.some(({ step, after }) => {
    const end = rows[0].numbers.length - after;
    if ((end - BOX_LENGTH) % step !== 0) return false;
    let isTypical = false;
    for (const { numbers } of rows) {
      const [, x, y, width, height] = numbers;
      const coordinates = numbers.slice(BOX_LENGTH, end).filter((_, at) => at % step < 2);
      // A key point that is not seen is written as 0 0.
      const points = pointsOf(coordinates).filter((it) => it.x !== 0 || it.y !== 0);
      if (points.length === 0) continue;
      const around = lineShape(points).box;
      const { box } = CENTRE.read([x, y, KEY_POINT_SLACK * width, KEY_POINT_SLACK * height]);
      if (!contains(box, around)) return false;
      const surrounds = around.left < x && x < around.right && around.top < y && y < around.bottom;
      isTypical ||= surrounds && !contains(around, dot(width, height));
    }
    return isTypical;
  });
}

function wrongLength({ numbers, span }: Row, expected: string): ValueError {
  return new ValueError(
    `This row has ${counted(numbers.length, 'value')}. Expected ${expected}.`,
    span,
  );
}

function ambiguous({ numbers, span }: Row, other: string): ImportError {
  const polygon = numbers.length % 2 === 0 ? 'class polygon conf' : 'class polygon';
  return new ImportError(
    `This row could be a polygon, or ${other}. Say which in rules.rects, or with --columns: ` +
      `columns="class cx cy w h" for boxes, or columns="${polygon}" for polygons.`,
    span,
  );
}
