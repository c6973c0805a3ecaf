import { xOf, yOf } from './board';
import { GONE, type Position, type Puzzle } from './puzzle';

export const EMPTY = -1;

/** For each cell the index of the piece that covers it, or EMPTY. */
export type Occupancy = Int32Array;

export function occupancyOf(
  { board, pieces }: Pick<Puzzle, 'board' | 'pieces'>,
  position: Position,
): Occupancy {
  const occupancy = new Int32Array(board.width * board.height).fill(EMPTY);
  for (let piece = 0; piece < pieces.length; piece++) {
    if (position[piece] === GONE) continue;
    const { offsets } = pieces[piece];
    for (let i = 0; i < offsets.length; i++) occupancy[position[piece] + offsets[i]] = piece;
  }
  return occupancy;
}

/** Returns the cells that a piece covers, in ascending order. */
export function cellsOf(
  { pieces }: Pick<Puzzle, 'pieces'>,
  position: Position,
  piece: number,
): number[] {
  if (position[piece] === GONE) return [];
  return pieces[piece].offsets.map((offset) => position[piece] + offset);
}

/** Whether the anchors put every remaining piece on the board, clear of walls and other pieces. */
export function isPosition(puzzle: Puzzle, anchors: Position): boolean {
  const { board, pieces } = puzzle;
  if (anchors.length !== pieces.length) return false;
  const occupancy = occupancyOf(puzzle, anchors);
  return pieces.every(
    ({ width, height }, piece) =>
      anchors[piece] === GONE ||
      (anchors[piece] >= 0 &&
        xOf(board, anchors[piece]) + width <= board.width &&
        yOf(board, anchors[piece]) + height <= board.height &&
        cellsOf(puzzle, anchors, piece).every((at) => occupancy[at] === piece && !board.walls[at])),
  );
}
