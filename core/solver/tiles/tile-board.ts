import { DIRECTIONS, linkOf, WALL, type Board } from '../../puzzle';
import type { Anchors, Lineup } from '../lineup';
import { homesOf } from '../proofs/parity';
import { symmetriesOf } from '../symmetries';

/** A set of cells is one word. */
const MAX_CELLS = 31;

/** Tiles around one gap, each with its own home. A tile is known by that home, and so is the gap. */
export interface TileBoard {
  readonly board: Board;
  /** For each cell, the tile on it at the start. A wall is at home. */
  readonly start: Int32Array;
  readonly gapHome: number;
  /** All but the gap and the walls. */
  readonly tiles: readonly number[];
}

/**
 * The puzzle as tiles, if the right parity is all it takes to solve it: a search that keeps no
 * positions could never tell that there is no solution. That holds where no single cell cuts the
 * board in two, unless it is a ring (Wilson, 1974).
 */
export function tileBoardOf(lineup: Lineup): TileBoard | undefined {
  const { puzzle, hasOneGap } = lineup;
  const { board } = puzzle;
  if (!hasOneGap || board.walls.length > MAX_CELLS || !lineup.usesOnly([])) return undefined;
  const start = homesOf(lineup);
  const floor = [...board.walls.keys()].filter((cell) => !board.walls[cell]);
  const links = board.adjacency.filter((next) => next !== WALL).length / 2;
  const isOpen = links > floor.length && floor.every((cut) => isJoinedWithout(board, floor, cut));
  if (!start || !isOpen) return undefined;
  const gapHome = start[lineup.gap];
  return { board, start, gapHome, tiles: floor.filter((cell) => cell !== gapHome) };
}

/** The positions in which the gap is on each of these cells in turn, from the start. */
export function anchorsAlong({ start }: Lineup, gaps: readonly number[]): Anchors[] {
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
 * For each cell its image in a reflection that leaves the board and the gap's home as they are, so
 * that a position's image needs as many moves. Where there is none, each cell is its own.
 */
export function reflectionOf({ board, gapHome }: TileBoard): Int32Array {
  const isReflection = (images: Int32Array): boolean =>
    images.every((it, cell) => images[it] === cell);
  const reflection = symmetriesOf(board).find((it) => it[gapHome] === gapHome && isReflection(it));
  return reflection ?? Int32Array.from(board.walls.keys());
}
