import type { Position, Puzzle } from './puzzle';

export const EMPTY = -1;

/** For each cell the index of the piece that covers it, or EMPTY. */
export type Occupancy = Int32Array;

export function occupancyOf(
  { board, pieces }: Pick<Puzzle, 'board' | 'pieces'>,
  position: Position,
): Occupancy {
  const occupancy = new Int32Array(board.width * board.height).fill(EMPTY);
  for (let piece = 0; piece < pieces.length; piece++) {
    const { offsets } = pieces[piece];
    for (let i = 0; i < offsets.length; i++) occupancy[position[piece] + offsets[i]] = piece;
  }
  return occupancy;
}

/** The cells that a piece covers, ascending. */
export function cellsOf(
  { pieces }: Pick<Puzzle, 'pieces'>,
  position: Position,
  piece: number,
): number[] {
  return pieces[piece].offsets.map((offset) => position[piece] + offset);
}
