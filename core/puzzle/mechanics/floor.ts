import { HOLE, STOP, type Board, type Piece } from '../puzzle';

/** Whether a piece with its anchor there falls. */
export function isOverHoles({ floor }: Board, { offsets }: Piece, anchor: number): boolean {
  return offsets.every((offset) => floor[anchor + offset] === HOLE);
}

/** Whether a step to that anchor is a piece's last in its slide. */
export function isOnStop({ floor }: Board, { offsets }: Piece, anchor: number): boolean {
  return offsets.some((offset) => floor[anchor + offset] === STOP);
}
