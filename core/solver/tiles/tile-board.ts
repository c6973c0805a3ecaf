import { DIRECTIONS, linkOf, WALL, type Board } from '../../puzzle';
import type { Anchors, PieceSlots } from '../piece-slots';
import { homesOf } from '../proofs/parity';
import { symmetriesOf } from '../symmetries';

/** A set of cells must fit in one word. */
const MAX_CELLS = 31;

/**
 * A puzzle like the 15 puzzle: tiles around one gap. Tiles and the gap are identified by their home
 * cells.
 */
export interface TileBoard {
  readonly board: Board;
  /** The tile on each cell at the start. A wall counts as a tile that is at home. */
  readonly start: Int32Array;
  readonly gapHome: number;
  /** The homes of all tiles, without the gap and the walls. */
  readonly tiles: readonly number[];
}

/**
 * Returns the puzzle as tiles, if the right parity guarantees a solution: IDA* stores no positions,
 * so it could never prove that there is none. That holds if no single cell cuts the board in two,
 * unless the board is a ring (Wilson, 1974).
 */
export function tileBoardOf(pieceSlots: PieceSlots): TileBoard | undefined {
  const { puzzle, hasOneGap } = pieceSlots;
  const { board } = puzzle;
  if (!hasOneGap || board.walls.length > MAX_CELLS || !pieceSlots.usesOnly([])) return undefined;
  const start = homesOf(pieceSlots);
  const floor = [...board.walls.keys()].filter((cell) => !board.walls[cell]);
  const links = board.adjacency.filter((next) => next !== WALL).length / 2;
  const isOpen = links > floor.length && floor.every((cut) => isJoinedWithout(board, floor, cut));
  if (!start || !isOpen) return undefined;
  const gapHome = start[pieceSlots.gap];
  return { board, start, gapHome, tiles: floor.filter((cell) => cell !== gapHome) };
}

/** Converts the gap's path to the positions along it. */
export function anchorsAlong({ start }: PieceSlots, gaps: readonly number[]): Anchors[] {
  const path = [start];
  for (let step = 1; step < gaps.length; step++) {
    path.push(path[step - 1].map((cell) => (cell === gaps[step] ? gaps[step - 1] : cell)));
  }
  return path;
}

function isJoinedWithout(board: Board, floor: readonly number[], cut: number): boolean {
  const reached = new Set([floor[0] === cut ? floor[1] : floor[0]]);
  for (const cell of reached) {
    for (const side of DIRECTIONS) {
      const next = linkOf(board, cell, side);
      if (next !== WALL && next !== cut) reached.add(next);
    }
  }
  return reached.size === floor.length - 1;
}

/**
 * Returns a reflection that preserves the board and the gap's home, so that a position and its
 * image need the same number of moves. If there is none, it returns the identity.
 */
export function reflectionOf({ board, gapHome }: TileBoard): Int32Array {
  const isReflection = (images: Int32Array): boolean =>
    images.every((it, cell) => images[it] === cell);
  const reflection = symmetriesOf(board).find((it) => it[gapHome] === gapHome && isReflection(it));
  return reflection ?? Int32Array.from(board.walls.keys());
}
