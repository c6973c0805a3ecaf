// The shapes of pieces. Lengths are in cells, from the top left of a piece's bounding box.
import {
  BOTTOM,
  DIRECTIONS,
  RIGHT,
  STEPS,
  xOf,
  yOf,
  type Direction,
  type Grid,
  type Piece,
} from '../puzzle';
import type { PieceLook } from './piece-looks';

type Cells = Pick<Piece, 'width' | 'offsets'>;

export const CIRCLE_RADIUS = 0.42;

/** The gap between a block and the edges of its cells. */
const INSET = 0.06;
const CORNER = 0.16;

/** A block's outline, with round corners, as SVG path data. It may have holes and several parts. */
export function blockOutline(grid: Grid, piece: Cells, corner = CORNER): string {
  const covers = coverOf(grid, piece);
  const walked = new Set<number>();
  const loops: string[] = [];

  /** Traces one loop clockwise, with the piece on its right, until it is back at its start. */
  const walk = (x: number, y: number, side: Direction): void => {
    const corners: string[] = [];
    for (let key = keyOf(x, y, side); !walked.has(key); key = keyOf(x, y, side)) {
      walked.add(key);
      const [out, along] = [STEPS[side], STEPS[turned(side, 1)]];
      const [cornerX, cornerY] = [x + (1 + out.x + along.x) / 2, y + (1 + out.y + along.y) / 2];
      if (!covers(x + along.x, y + along.y)) {
        side = turned(side, 1);
      } else {
        [x, y] = [x + along.x, y + along.y];
        if (!covers(x + out.x, y + out.y)) continue;
        [x, y, side] = [x + out.x, y + out.y, turned(side, 3)];
      }
      const [nextOut, nextAlong] = [STEPS[side], STEPS[turned(side, 1)]];
      const point = (way: typeof along, distance: number): string => {
        const pointX = cornerX - INSET * (out.x + nextOut.x) + distance * way.x;
        const pointY = cornerY - INSET * (out.y + nextOut.y) + distance * way.y;
        return `${Number(pointX.toFixed(2))} ${Number(pointY.toFixed(2))}`;
      };
      corners.push(`${point(along, -corner)}Q${point(along, 0)} ${point(nextAlong, corner)}`);
    }
    if (corners.length > 0) loops.push(`M${corners.join('L')}Z`);
  };
  const keyOf = (x: number, y: number, side: Direction): number => 4 * (y * grid.width + x) + side;

  for (const offset of piece.offsets) {
    const [x, y] = [xOf(grid, offset), yOf(grid, offset)];
    for (const side of DIRECTIONS) {
      if (!covers(x + STEPS[side].x, y + STEPS[side].y)) walk(x, y, side);
    }
  }
  return loops.join('');
}

/** Where a piece's text goes. */
export interface TextSpot {
  /** Its centre. */
  readonly x: number;
  readonly y: number;
  /** The width that is available, in cells. */
  readonly width: number;
}

/** A pusher's text stands below its eyes. */
export function textSpotOf(grid: Grid, piece: Piece): TextSpot {
  const middle = middleOf(grid, piece);
  return piece.push === undefined ? middle : { ...middle, y: middle.y + 0.13 };
}

/**
 * Returns the marks to stroke on a piece: arrowheads for its axis, a pusher's eyes, a crate's
 * frame.
 */
export function markingsOf(grid: Grid, piece: Piece, { role }: PieceLook): string {
  const { x, y } = middleOf(grid, piece);
  const eye = (dx: number): string => `M${x + dx} ${y - 0.21}a.025 .025 0 1 0 .001 0`;
  if (role === 'pusher') return eye(-0.15) + eye(0.15) + axisMarks(grid, piece);
  const hasFrame = role === 'crate' && piece.axis === 'both' && piece.offsets.length === 1;
  return hasFrame ? 'M.19 .19H.81V.81H.19Z' : axisMarks(grid, piece);
}

/** Returns the middle of a rectangle, or of the longest row of any other shape. */
function middleOf(grid: Grid, piece: Piece): TextSpot {
  const { width, height, offsets } = piece;
  if (offsets.length === width * height) return { x: width / 2, y: height / 2, width };
  const covers = coverOf(grid, piece);
  let best: TextSpot = { x: 0, y: 0, width: 0 };
  for (const offset of offsets) {
    const [x, y] = [xOf(grid, offset), yOf(grid, offset)];
    if (covers(x - 1, y)) continue;
    let length = 1;
    while (covers(x + length, y)) length++;
    if (length > best.width) best = { x: x + length / 2, y: y + 0.5, width: length };
  }
  return best;
}

/** Arrowheads at both ends of a piece that moves along one axis only. */
function axisMarks(grid: Grid, piece: Piece): string {
  if (piece.axis === 'both') return '';
  const spot = middleOf(grid, piece);
  const isRectangle = piece.offsets.length === piece.width * piece.height;
  const length = piece.axis === 'x' ? spot.width : isRectangle ? piece.height : 1;
  const { x, y } = STEPS[piece.axis === 'x' ? RIGHT : BOTTOM];
  const marks = [-1, 1].map((sign) => {
    const tip = sign * (length / 2 - (length > 1 ? 0.2 : 0.13));
    const points = [-0.1, 0, 0.1].map((across) => {
      const along = tip - 0.7 * sign * Math.abs(across);
      const point = [spot.x + along * x + across * y, spot.y + along * y + across * x];
      return point.map((value) => Number(value.toFixed(2))).join(' ');
    });
    return `M${points.join('L')}`;
  });
  return marks.join('');
}

function coverOf(grid: Grid, piece: Cells): (x: number, y: number) => boolean {
  const offsets = new Set(piece.offsets);
  return (x, y) => x >= 0 && x < piece.width && offsets.has(y * grid.width + x);
}

function turned(direction: Direction, quarters: number): Direction {
  return ((direction + quarters) % 4) as Direction;
}
