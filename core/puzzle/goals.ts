import type { Label } from '../syntax/statements';
import { barrierAt, BOTTOM, cellBeside, RIGHT } from './board';
import { EMPTY } from './occupancy';
import { WALL, type CellGoal, type Goal, type Position, type Puzzle } from './puzzle';
import type { Standing } from './reach';
import { standingOf } from './rules';

/** Whether all goals hold. A puzzle with no goal is never solved. */
export function isSolved(puzzle: Puzzle, position: Position): boolean {
  return puzzle.goals.length > 0 && standsSolved(standingOf(puzzle, position));
}

export function standsSolved(standing: Standing): boolean {
  const { goals } = standing.puzzle;
  return goals.length > 0 && goals.every((goal) => goalHolds(standing, goal));
}

export function goalHolds(standing: Standing, goal: Goal): boolean {
  switch (goal.form) {
    case 'anchor':
      return standing.position[goal.piece] === goal.cell;
    case 'cells':
      return goal.cells.every((wanted) => cellGoalHolds(standing, wanted));
    case 'match':
      return hasMatch(standing, goal.length);
  }
}

export function cellGoalHolds({ puzzle, occupancy }: Standing, wanted: CellGoal): boolean {
  const piece = occupancy[wanted.cell];
  if (piece === EMPTY) return wanted.holds === 'empty';
  if (wanted.holds === 'label') return puzzle.pieces[piece].label === wanted.label;
  return wanted.holds === 'any-piece';
}

/** A piece's colour code, if it has one. In a `shift` field a name works as a code. */
export function codeOf(puzzle: Pick<Puzzle, 'rule' | 'pieces'>, piece: number): Label | undefined {
  const { label } = puzzle.pieces[piece];
  return typeof label === 'number' || puzzle.rule === 'shift' ? label : undefined;
}

function hasMatch({ puzzle, occupancy }: Standing, length: number): boolean {
  const { board } = puzzle;
  const codeAt = (cell: number): Label | undefined =>
    occupancy[cell] === EMPTY ? undefined : codeOf(puzzle, occupancy[cell]);

  return ([RIGHT, BOTTOM] as const).some((side) => {
    // For each cell, how many pieces like its own stand in line before it.
    const before = new Int32Array(occupancy.length);
    for (let cell = 0; cell < occupancy.length; cell++) {
      const code = codeAt(cell);
      if (code === undefined) continue;
      if (before[cell] + 1 >= length) return true;
      const next = cellBeside(board, cell, side);
      if (next !== WALL && codeAt(next) === code && barrierAt(board, cell, side) !== 'fence') {
        before[next] = before[cell] + 1;
      }
    }
    return false;
  });
}
