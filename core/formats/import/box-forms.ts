// The ways in which label files write a box, and the headings or keys that name each.
import { boxOf, numbersOf, type Box, type Exact } from '../../geometry';
import {
  boxShape,
  isUprightBox,
  polygonShape,
  rotateShape,
  type Path,
  type Shape,
} from '../../shapes';

export interface Geometry {
  readonly box: Box;
  readonly shape?: Shape;
}

export interface BoxForm {
  readonly read: (numbers: readonly Exact[]) => Geometry;
  /** Returns the numbers that give another bounding box, or the reason why there are none. */
  readonly write: (box: Box, old: readonly Exact[]) => Exact[] | string;
}

const ONLY_MOVED = 'Only an upright box can be resized. This shape can only be moved.';

export const CORNERS: BoxForm = {
  read: ([left, top, right, bottom]) => ({ box: { left, top, right, bottom } }),
  write: ({ left, top, right, bottom }) => [left, top, right, bottom],
};

export const SIZE: BoxForm = {
  read: ([left, top, width, height]) => ({ box: boxOf(left, top, width, height) }),
  write: numbersOf,
};

/** Both edges are rounded down, so that boxes which touch still do. */
export const CENTRE: BoxForm = {
  read: ([x, y, width, height]) => ({
    box: boxOf(x - Math.ceil(width / 2), y - Math.ceil(height / 2), width, height),
  }),
  write(box) {
    const [left, top, width, height] = numbersOf(box);
    return [left + Math.ceil(width / 2), top + Math.ceil(height / 2), width, height];
  },
};

/** The x and y of each corner of a polygon. */
export const POLYGON: BoxForm = {
  read: (numbers) => geometryOf(polygonShape(pointsOf(numbers))),
  write: (box, old) => movePoints(POLYGON.read(old), box, old),
};

/** Tools list four corners around the box, or row by row, so they are sorted by angle. */
const FOUR_CORNERS: BoxForm = {
  read(numbers) {
    const points = pointsOf(numbers);
    const x = points.reduce((sum, it) => sum + it.x, 0) / points.length;
    const y = points.reduce((sum, it) => sum + it.y, 0) / points.length;
    const angleOf = (point: Path[number]): number => Math.atan2(point.y - y, point.x - x);
    return geometryOf(polygonShape(points.toSorted((a, b) => angleOf(a) - angleOf(b))));
  },
  write: (box, old) => movePoints(FOUR_CORNERS.read(old), box, old),
};

/** Beside any of the other pairs, a plain `width` and `height` are the image's. */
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

/** Each form with the headings of its numbers. If a file has several, the first one is read. */
export const BOX_SPELLINGS: readonly (readonly [BoxForm, readonly string[]])[] = [
  [CORNERS, ['xmin ymin xmax ymax']],
  [FOUR_CORNERS, ['x1 y1 x2 y2 x3 y3 x4 y4', 'x0 y0 x1 y1 x2 y2 x3 y3']],
  [CORNERS, ['x1 y1 x2 y2', 'left top right bottom']],
  [SIZE, withSizes('x y', 'left top')],
  [
    CORNERS,
    [
      'x0 y0 x1 y1',
      'minx miny maxx maxy',
      'xtl ytl xbr ybr',
      'startx starty endx endy',
      'topleftx toplefty bottomrightx bottomrighty',
      'upperleftcornerx upperleftcornery lowerrightcornerx lowerrightcornery',
    ],
  ],
  [SIZE, withSizes('xmin ymin', 'x1 y1', 'x0 y0', 'minx miny')],
  [CENTRE, withSizes('xcenter ycenter', 'centerx centery', 'cx cy', 'xc yc', 'xcentre ycentre')],
];

export function geometryOf(shape: Shape): Geometry {
  return isUprightBox(shape) ? { box: shape.box } : { box: shape.box, shape };
}

/** Rotates a box, or a shape that fills it, clockwise about its centre, as CVAT does. */
export function rotatedAboutCentre(box: Box, degrees: number, shapeIn = boxShape): Geometry {
  if (box.right <= box.left || box.bottom <= box.top) return { box };
  const centre = { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
  return geometryOf(rotateShape(shapeIn(box), degrees, centre));
}

/** Pairs a list of x and y in turn. */
export function pointsOf(numbers: readonly Exact[]): Path {
  return Array.from({ length: numbers.length >> 1 }, (_, at) => ({
    x: numbers[2 * at],
    y: numbers[2 * at + 1],
  }));
}

/** Shifts each x and y as far as from one box to another, which must have the same size. */
export function shiftPoints(from: Box, to: Box, old: readonly Exact[]): Exact[] | string {
  const [dx, dy] = [to.left - from.left, to.top - from.top];
  if (to.right - from.right !== dx || to.bottom - from.bottom !== dy) return ONLY_MOVED;
  return old.map((number, at) => number + (at % 2 === 0 ? dx : dy));
}

function movePoints(from: Geometry, to: Box, old: readonly Exact[]): Exact[] | string {
  if (from.shape) return shiftPoints(from.box, to, old);
  return old.map((number, at) => {
    if (at % 2 === 0) return number === from.box.left ? to.left : to.right;
    return number === from.box.top ? to.top : to.bottom;
  });
}
