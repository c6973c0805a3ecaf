// The ways in which label files write a box, and the headings or keys that name each.
import { type Box, boxOf, type Exact, numbersOf } from '../../geometry';

export interface BoxForm {
  readonly kind: 'corners' | 'size' | 'centre' | 'four corners';
  /** Each is the headings of its numbers, in order. */
  readonly spellings: readonly string[];
  readonly toBox: (numbers: readonly Exact[]) => Box;
  /** The numbers that stand for another box, or why there are none. */
  readonly toNumbers: (box: Box, old: readonly Exact[]) => Exact[] | string;
}

const CORNERS = {
  kind: 'corners',
  toBox: ([left, top, right, bottom]) => ({ left, top, right, bottom }),
  toNumbers: ({ left, top, right, bottom }) => [left, top, right, bottom],
} satisfies Partial<BoxForm>;

const SIZE = {
  kind: 'size',
  toBox: ([left, top, width, height]) => boxOf(left, top, width, height),
  toNumbers: numbersOf,
} satisfies Partial<BoxForm>;

/** Beside any of the others, a plain width and height are the image's. */
const SIZES = [
  'w h',
  'boxw boxh',
  'boxwidth boxheight',
  'bboxw bboxh',
  'bboxwidth bboxheight',
  'width height',
];

function withSizes(...positions: string[]): string[] {
  return positions.flatMap((position) => SIZES.map((size) => `${position} ${size}`));
}

/** Where a file has the headings of several, the first counts. */
export const BOX_FORMS: readonly BoxForm[] = [
  { ...CORNERS, spellings: ['xmin ymin xmax ymax'] },
  {
    kind: 'four corners',
    spellings: ['x1 y1 x2 y2 x3 y3 x4 y4', 'x0 y0 x1 y1 x2 y2 x3 y3'],
    toBox: aroundPoints,
    toNumbers: movedPoints,
  },
  { ...CORNERS, spellings: ['x1 y1 x2 y2', 'left top right bottom'] },
  { ...SIZE, spellings: withSizes('x y', 'left top') },
  {
    ...CORNERS,
    spellings: [
      'x0 y0 x1 y1',
      'minx miny maxx maxy',
      'xtl ytl xbr ybr',
      'startx starty endx endy',
      'topleftx toplefty bottomrightx bottomrighty',
      'upperleftcornerx upperleftcornery lowerrightcornerx lowerrightcornery',
    ],
  },
  { ...SIZE, spellings: withSizes('xmin ymin', 'x1 y1', 'x0 y0', 'minx miny') },
  {
    kind: 'centre',
    spellings: withSizes('xcenter ycenter', 'centerx centery', 'cx cy', 'xc yc', 'xcentre ycentre'),
    toBox: aroundCentre,
    toNumbers(box) {
      const [left, top, width, height] = numbersOf(box);
      return [left + Math.ceil(width / 2), top + Math.ceil(height / 2), width, height];
    },
  },
];

/** Both edges are rounded down, so that boxes which touch still do. */
export function aroundCentre([x, y, width, height]: readonly Exact[]): Box {
  return boxOf(x - Math.ceil(width / 2), y - Math.ceil(height / 2), width, height);
}

/** The numbers are an x and a y in turn. */
export function aroundPoints(numbers: readonly Exact[]): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (let at = 0; at < numbers.length; at += 2) {
    box.left = Math.min(box.left, numbers[at]);
    box.right = Math.max(box.right, numbers[at]);
    box.top = Math.min(box.top, numbers[at + 1]);
    box.bottom = Math.max(box.bottom, numbers[at + 1]);
  }
  return box;
}

function movedPoints(box: Box, old: readonly Exact[]): Exact[] | string {
  const was = aroundPoints(old);
  const [dx, dy] = [box.left - was.left, box.top - was.top];
  return box.right - was.right === dx && box.bottom - was.bottom === dy
    ? old.map((number, at) => number + (at % 2 === 0 ? dx : dy))
    : 'This is only the box around four corners, so it can be moved but not resized.';
}
