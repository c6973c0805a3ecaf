// A program's own boxes, checked and made exact.
import { MAX_EXACT, ONE, toExact, type Boxes as ExactBoxes } from '../core/geometry';

/** A rectangle by its top left corner and its size. A `DOMRect` is one. */
export type Box =
  | { readonly left: number; readonly top: number; readonly width: number; readonly height: number }
  | { readonly x: number; readonly y: number; readonly width: number; readonly height: number };

/** A list of boxes, or one typed array with left, top, width and height of each in turn. */
export type Boxes =
  | ArrayLike<Box>
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array;

/** What a caller without types may hand over. */
type Unchecked = Partial<Record<'left' | 'top' | 'x' | 'y' | 'width' | 'height', unknown>>;

export const LIMIT = MAX_EXACT / ONE;

/** `roomFor` gives the array, of a length. Every number in it is replaced. */
export function exactBoxes(
  boxes: Boxes,
  roomFor = (length: number): ExactBoxes => new Float64Array(length),
): ExactBoxes {
  if (typeof (boxes as Partial<Boxes> | null)?.length !== 'number') {
    throw new TypeError('Expected an array of boxes, or a typed array of their numbers.');
  }
  return ArrayBuffer.isView(boxes)
    ? fromNumbers(boxes, roomFor(boxes.length))
    : fromObjects(boxes, roomFor(4 * boxes.length), (n) => `Box ${n}`);
}

export function exactBox(box: Box): ExactBoxes {
  return fromObjects([box], new Float64Array(4), () => 'The box');
}

function fromObjects(
  boxes: ArrayLike<unknown>,
  edges: ExactBoxes,
  nameOf: (n: number) => string,
): ExactBoxes {
  for (let n = 0; n < boxes.length; n++) {
    const box = (boxes[n] ?? {}) as Unchecked;
    const left = box.left ?? box.x;
    const top = box.top ?? box.y;
    const { width, height } = box;
    if (isPlace(left) && isPlace(top) && isLength(width) && isLength(height)) {
      setEdges(edges, 4 * n, left, top, width, height);
    } else throw wrongBox(nameOf(n), { left, top, width, height });
  }
  return edges;
}

function fromNumbers(numbers: ArrayLike<number>, edges: ExactBoxes): ExactBoxes {
  for (let at = 0; at < numbers.length; at += 4) {
    const left = numbers[at];
    const top = numbers[at + 1];
    const width = numbers[at + 2];
    const height = numbers[at + 3];
    if (isPlace(left) && isPlace(top) && isLength(width) && isLength(height)) {
      setEdges(edges, at, left, top, width, height);
    } else throw wrongBox(`Box ${at / 4}`, { left, top, width, height });
  }
  return edges;
}

/** Edges are rounded, and not sizes, so that three boxes a third wide still only touch. */
function setEdges(
  edges: ExactBoxes,
  at: number,
  left: number,
  top: number,
  width: number,
  height: number,
): void {
  edges[at] = toExact(left);
  edges[at + 1] = toExact(top);
  edges[at + 2] = toExact(left + width);
  edges[at + 3] = toExact(top + height);
}

export function isPlace(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= LIMIT;
}

export function isLength(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= LIMIT;
}

function wrongBox(name: string, { left, top, width, height }: Unchecked): Error {
  if (!isPlace(left)) return wrongNumber(`${name}: left`, left, -LIMIT);
  if (!isPlace(top)) return wrongNumber(`${name}: top`, top, -LIMIT);
  return isLength(width)
    ? wrongNumber(`${name}: height`, height)
    : wrongNumber(`${name}: width`, width);
}

export function wrongNumber(name: string, value: unknown, least = 0, most = LIMIT): Error {
  const demand = `${name} must be a number from ${least} to ${most}`;
  if (typeof value === 'number') return new RangeError(`${demand}, but is ${value}.`);
  const found = value === undefined || value === null ? 'missing' : `of type ${typeof value}`;
  return new TypeError(`${demand}, but is ${found}.`);
}
