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

/** `allocate` returns an array of the given length, which may hold anything. */
export function exactBoxes(
  boxes: Boxes,
  allocate = (length: number): ExactBoxes => new Float64Array(length),
): ExactBoxes {
  if (typeof (boxes as Partial<Boxes> | null)?.length !== 'number') {
    throw new TypeError('Expected an array of boxes, or a typed array of their numbers.');
  }
  return ArrayBuffer.isView(boxes)
    ? fromNumbers(boxes, allocate(boxes.length))
    : fromObjects(boxes, allocate(4 * boxes.length));
}

/** Writes the box's four edges into `edges`, and returns that. */
export function exactBox(box: Box, edges: ExactBoxes = new Float64Array(4)): ExactBoxes {
  if (!readBox(box, edges, 0)) throw wrongBox('The box', box);
  return edges;
}

function fromObjects(boxes: ArrayLike<unknown>, edges: ExactBoxes): ExactBoxes {
  for (let n = 0; n < boxes.length; n++) {
    if (!readBox(boxes[n], edges, 4 * n)) throw wrongBox(`Box ${n}`, boxes[n]);
  }
  return edges;
}

/** Returns false if it is not a valid box. */
function readBox(value: unknown, edges: ExactBoxes, at: number): boolean {
  const box = (value ?? {}) as Unchecked;
  const left = box.left ?? box.x;
  const top = box.top ?? box.y;
  const { width, height } = box;
  const isValid = isCoordinate(left) && isCoordinate(top) && isLength(width) && isLength(height);
  if (isValid) setEdges(edges, at, left, top, width, height);
  return isValid;
}

function fromNumbers(numbers: ArrayLike<number>, edges: ExactBoxes): ExactBoxes {
  for (let at = 0; at < numbers.length; at += 4) {
    const left = numbers[at];
    const top = numbers[at + 1];
    const width = numbers[at + 2];
    const height = numbers[at + 3];
    if (isCoordinate(left) && isCoordinate(top) && isLength(width) && isLength(height)) {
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

export function isCoordinate(value: unknown): value is number {
  return typeof value === 'number' && Math.abs(value) <= LIMIT;
}

function isLength(value: unknown): value is number {
  return typeof value === 'number' && value >= 0 && value <= LIMIT;
}

function wrongBox(name: string, value: unknown): Error {
  const box = (value ?? {}) as Unchecked;
  const [left, top, { width, height }] = [box.left ?? box.x, box.top ?? box.y, box];
  if (!isCoordinate(left)) return wrongNumber(`${name}: left`, left, -LIMIT);
  if (!isCoordinate(top)) return wrongNumber(`${name}: top`, top, -LIMIT);
  return isLength(width)
    ? wrongNumber(`${name}: height`, height)
    : wrongNumber(`${name}: width`, width);
}

export function wrongNumber(name: string, value: unknown, min = 0, max = LIMIT): Error {
  const demand = `${name} must be a number from ${min} to ${max}`;
  if (typeof value === 'number') return new RangeError(`${demand}, but is ${value}.`);
  const found = value === undefined || value === null ? 'missing' : `of type ${typeof value}`;
  return new TypeError(`${demand}, but is ${found}.`);
}
