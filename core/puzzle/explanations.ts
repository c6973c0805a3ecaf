// Why a slide is blocked or a goal does not hold, in words.
import { counted } from '../findings/prose';
import { axisOf, cellBeside } from './board';
import { cellGoalHolds } from './goals';
import { showLabel, SIDES, writeCell } from './notation';
import { EMPTY } from './occupancy';
import type { Board, CellGoal, Goal } from './puzzle';
import type { Obstacle, Standing } from './reach';
import type { PieceSource } from './reading/piece-table';
import type { Blocked } from './rules';

/** A clause such as `B is in the way after 2 cells`. */
export function whyBlocked(
  board: Board,
  sources: readonly PieceSource[],
  { obstacle, steps }: Blocked,
): string {
  if (!obstacle) return 'there is nothing to slide';
  const why = describeObstacle(board, sources, obstacle);
  return steps > 0 ? `${why} after ${counted(steps, 'cell')}` : why;
}

function describeObstacle(board: Board, sources: readonly PieceSource[], it: Obstacle): string {
  switch (it.by) {
    case 'axis':
      return `axis= lets it move only ${axisOf(it.side) === 'x' ? 'up and down' : 'left and right'}`;
    case 'edge':
      return `the ${SIDES[it.side]} edge is in the way`;
    case 'wall':
      return `the wall at ${writeCell(board, cellBeside(board, it.cell, it.side))} is in the way`;
    case 'piece':
      return `${sources[it.piece].title} is in the way`;
    case 'fence':
    case 'door': {
      const barrier = it.by === 'door' ? 'one-way door' : 'fence';
      return `the ${barrier} at the ${SIDES[it.side]} of ${writeCell(board, it.cell)} is in the way`;
    }
  }
}

/** A sentence about a goal that does not hold. */
export function whyUnmet(standing: Standing, sources: readonly PieceSource[], goal: Goal): string {
  const { board } = standing.puzzle;
  switch (goal.form) {
    case 'match':
      return `No ${goal.length} pieces with the same code stand in line.`;
    case 'anchor': {
      const actual = writeCell(board, standing.position[goal.piece]);
      const { title } = sources[goal.piece];
      return `Expected ${title} at ${writeCell(board, goal.cell)}, but it is at ${actual}.`;
    }
    case 'cells': {
      const wrong = goal.cells.filter((wanted) => !cellGoalHolds(standing, wanted));
      const [first] = wrong;
      const piece = standing.occupancy[first.cell];
      const vacant = board.walls[first.cell] ? 'is a wall' : 'is empty';
      const actual = piece === EMPTY ? vacant : `holds ${sources[piece].title}`;
      const others = wrong.length > 1 ? ` In all, ${counted(wrong.length, 'cell')} differ.` : '';
      const expected = `${describeWanted(first)} at ${writeCell(board, first.cell)}`;
      return `Expected ${expected}, but that cell ${actual}.${others}`;
    }
  }
}

function describeWanted(wanted: CellGoal): string {
  if (wanted.holds === 'label') return showLabel(wanted.label);
  return wanted.holds === 'empty' ? 'no piece' : 'a piece';
}
