import { DIRECTIONS, linkOf, WALL, xOf, yOf, type Board } from '../../puzzle';
import type { Anchors, Lineup } from '../lineup';
import { homesOf } from '../proofs/parity';

/** A set of cells is one word. */
const MOST_CELLS = 31;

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
  if (!hasOneGap || board.walls.length > MOST_CELLS || !lineup.usesOnly([])) return undefined;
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
  const { width, height, walls } = board;
  const [right, bottom] = [width - 1, height - 1];
  const reflections: ((x: number, y: number) => number)[] = [
    (x, y) => y * width + right - x,
    (x, y) => (bottom - y) * width + x,
  ];
  if (width === height) {
    reflections.unshift(
      (x, y) => x * width + y,
      (x, y) => (right - x) * width + bottom - y,
    );
  }
  const cells = Int32Array.from(walls.keys());
  const keepsLinks = (images: Int32Array): boolean =>
    board.adjacency.every(
      (next, link) =>
        next === WALL ||
        DIRECTIONS.some((it) => linkOf(board, images[link >> 2], it) === images[next]),
    );
  return (
    reflections
      .map((reflect) => cells.map((cell) => reflect(xOf(board, cell), yOf(board, cell))))
      .find((images) => images[gapHome] === gapHome && keepsLinks(images)) ?? cells
  );
}
