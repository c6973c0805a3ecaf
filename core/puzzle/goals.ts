import { piecesCalled } from './labels';
import { hasMatch } from './mechanics/matches';
import { EMPTY } from './occupancy';
import { GONE, type CellGoal, type Goal, type Position, type Puzzle } from './puzzle';
import { standingOf, type Standing } from './standing';

export { codeOf } from './labels';

/** Whether all goals hold. A puzzle with no goal is never solved. */
export function isSolved(puzzle: Puzzle, position: Position): boolean {
  return puzzle.goals.length > 0 && standsSolved(standingOf(puzzle, position));
}

export function standsSolved(standing: Standing): boolean {
  const { goals } = standing.puzzle;
  return goals.length > 0 && goals.every((goal) => goalHolds(standing, goal));
}

export function goalHolds(standing: Standing, goal: Goal): boolean {
  const { puzzle, position, occupancy } = standing;
  switch (goal.form) {
    case 'anchor':
      return position[goal.piece] === goal.cell;
    case 'cells':
      return goal.cells.every((wanted) => cellGoalHolds(standing, wanted));
    case 'match':
      return hasMatch(puzzle, occupancy, goal.length);
    case 'gone':
      return piecesCalled(puzzle, goal.label).every((piece) => position[piece] === GONE);
    case 'kept':
      return piecesCalled(puzzle, goal.label).every((piece) => position[piece] !== GONE);
  }
}

export function cellGoalHolds({ puzzle, occupancy }: Standing, wanted: CellGoal): boolean {
  const piece = occupancy[wanted.cell];
  if (piece === EMPTY) return wanted.holds === 'empty';
  if (wanted.holds === 'label') return puzzle.pieces[piece].label === wanted.label;
  return wanted.holds === 'any-piece';
}

