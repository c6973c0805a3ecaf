// Matches are lines of pieces with the same colour code. `goal match` and `clear=` use them.
import { barrierAt, BOTTOM, cellBeside, opposite, RIGHT } from '../board';
import { codeOf } from '../labels';
import { EMPTY, type Occupancy } from '../occupancy';
import { GONE, WALL, type Direction, type Puzzle } from '../puzzle';
import type { Mechanic } from './mechanic';

export const clearing: Mechanic = {
  title: 'clear=',
  rules: ['step', 'glide', 'tilt', 'shift', 'push'],
  keeps: ['stepwise', 'symmetric'],
  interruptsTilts: false,
  comparesCodes: true,
  isIn: ({ clear }) => clear !== undefined,
  toData: ({ clear }) => ({ clear }),
};

/**
 * Returns the pieces of every match of at least `length` that passes through one of the anchors.
 */
export function piecesInMatches(
  puzzle: Puzzle,
  occupancy: Occupancy,
  anchors: Iterable<number>,
  length: number,
): number[] {
  const sameCodeBeside = sameCodeFinder(puzzle, occupancy);
  const lines = ([RIGHT, BOTTOM] as const).map((side) => ({ side, matched: new Set<number>() }));
  for (const cell of anchors) {
    if (cell === GONE || codeAt(puzzle, occupancy, cell) === undefined) continue;
    for (const { side, matched } of lines) {
      if (matched.has(occupancy[cell])) continue;
      const line = [cell];
      for (const way of [side, opposite(side)]) {
        for (let at = sameCodeBeside(cell, way); at !== WALL; at = sameCodeBeside(at, way))
          line.push(at);
      }
      if (line.length >= length) for (const at of line) matched.add(occupancy[at]);
    }
  }
  return [...new Set(lines.flatMap(({ matched }) => [...matched]))];
}

export function hasMatch(puzzle: Puzzle, occupancy: Occupancy, length: number): boolean {
  const sameCodeBeside = sameCodeFinder(puzzle, occupancy);
  const startsMatch = (cell: number, side: Direction): boolean => {
    if (sameCodeBeside(cell, opposite(side)) !== WALL) return false;
    let count = 0;
    for (let at = cell; at !== WALL; at = sameCodeBeside(at, side)) count++;
    return count >= length;
  };
  return occupancy.some(
    (_, cell) =>
      codeAt(puzzle, occupancy, cell) !== undefined &&
      (startsMatch(cell, RIGHT) || startsMatch(cell, BOTTOM)),
  );
}

/**
 * Returns a function that finds the adjacent cell with the same code and no fence between, or WALL.
 */
function sameCodeFinder(
  puzzle: Puzzle,
  occupancy: Occupancy,
): (cell: number, side: Direction) => number {
  return (cell, side) => {
    const next = cellBeside(puzzle.board, cell, side);
    const isSameCode =
      next !== WALL &&
      codeAt(puzzle, occupancy, next) === codeAt(puzzle, occupancy, cell) &&
      barrierAt(puzzle.board, cell, side) !== 'fence';
    return isSameCode ? next : WALL;
  };
}

function codeAt(puzzle: Puzzle, occupancy: Occupancy, cell: number): ReturnType<typeof codeOf> {
  return occupancy[cell] === EMPTY ? undefined : codeOf(puzzle, occupancy[cell]);
}
