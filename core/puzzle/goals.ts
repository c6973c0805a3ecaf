import { piecesWithLabel } from './labels';
import { hasMatch } from './mechanics/matches';
import { EMPTY } from './occupancy';
import { GONE, type CellGoal, type Goal, type Position, type Puzzle } from './puzzle';
import { stateOf, type BoardState } from './state';

/** Whether all goals hold. A puzzle with no goal is never solved. */
export function isSolved(puzzle: Puzzle, position: Position): boolean {
  return puzzle.goals.length > 0 && goalsHold(stateOf(puzzle, position));
}

export function goalsHold(state: BoardState): boolean {
  const { goals } = state.puzzle;
  return goals.length > 0 && goals.every((goal) => goalHolds(state, goal));
}

export function goalHolds(state: BoardState, goal: Goal): boolean {
  const { puzzle, position, occupancy } = state;
  switch (goal.form) {
    case 'anchor':
      return position[goal.piece] === goal.cell;
    case 'cells':
      return goal.cells.every((wanted) => cellGoalHolds(state, wanted));
    case 'match':
      return hasMatch(puzzle, occupancy, goal.length);
    case 'gone':
      return piecesWithLabel(puzzle, goal.label).every((piece) => position[piece] === GONE);
    case 'kept':
      return piecesWithLabel(puzzle, goal.label).every((piece) => position[piece] !== GONE);
  }
}

export function cellGoalHolds({ puzzle, occupancy }: BoardState, wanted: CellGoal): boolean {
  const piece = occupancy[wanted.cell];
  if (piece === EMPTY) return wanted.holds === 'empty';
  if (wanted.holds === 'label') return puzzle.pieces[piece].label === wanted.label;
  return wanted.holds === 'any-piece';
}
