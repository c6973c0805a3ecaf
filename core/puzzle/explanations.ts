// Messages that explain why a slide is blocked or a goal is not met.
import { counted, withCommas } from '../diagnostics';
import { axisOf, cellBeside, DIRECTION_WORDS, SIDES, writeCell } from './board';
import { cellGoalHolds } from './goals';
import { piecesWithLabel, showLabel } from './labels';
import { EMPTY } from './occupancy';
import { GONE, type Board, type CellGoal, type Goal, type Puzzle, type Slide } from './puzzle';
import type { Obstacle } from './collisions';
import type { PieceSource } from './reading/piece-sources';
import type { Blocked } from './rules/simulation';
import type { BoardState } from './state';

type Sources = readonly Pick<PieceSource, 'title'>[];

const MAX_CELLS_LISTED = 6;

/** Returns a sentence such as `A cannot move up 3: B is in the way after 2 cells.` */
export function describeBlocked(
  { board }: Puzzle,
  sources: Sources,
  slide: Slide,
  blocked: Blocked,
): string {
  const subject = subjectOf(board, sources, slide);
  if (!subject) return `No piece can move ${wayOf(slide)}.`;
  return `${subject} cannot move ${wayOf(slide)}: ${whyBlocked(board, sources, blocked)}.`;
}

/** Returns the message for a slide that a test expected to be blocked. */
export function describeUnblocked({ board }: Puzzle, sources: Sources, slide: Slide): string {
  const subject = subjectOf(board, sources, slide) ?? 'A piece';
  return `${subject} can move ${wayOf(slide)}: nothing blocks it.`;
}

function subjectOf(board: Board, sources: Sources, slide: Slide): string | undefined {
  if ('piece' in slide) return sources[slide.piece].title;
  if (!('cell' in slide)) return undefined;
  return slide.cell === GONE
    ? 'A piece that is gone'
    : `The run at ${writeCell(board, slide.cell)}`;
}

function wayOf(slide: Slide): string {
  const distance = 'cells' in slide && slide.cells > 1 ? ` ${slide.cells}` : '';
  return DIRECTION_WORDS[slide.direction] + distance;
}

/** Returns a clause such as `B is in the way after 2 cells`. */
export function whyBlocked(board: Board, sources: Sources, { obstacle, steps }: Blocked): string {
  if (!obstacle) return 'there is nothing to slide';
  const why = describeObstacle(board, sources, obstacle);
  return steps > 0 ? `${why} after ${counted(steps, 'cell')}` : why;
}

function describeObstacle(board: Board, sources: Sources, it: Obstacle): string {
  const pushed = it.pushed === undefined ? undefined : sources[it.pushed].title;
  const inTheWay = pushed ? `is in the way of ${pushed}` : 'is in the way';
  const side = `the ${SIDES[it.side]} of ${writeCell(board, it.cell)}`;
  switch (it.by) {
    case 'axis': {
      const ways = axisOf(it.side) === 'x' ? 'up and down' : 'left and right';
      return `axis= lets ${pushed ?? 'it'} move only ${ways}`;
    }
    case 'edge':
      return `the ${SIDES[it.side]} edge ${inTheWay}`;
    case 'wall':
      return `the wall at ${writeCell(board, cellBeside(board, it.cell, it.side))} ${inTheWay}`;
    case 'piece':
      return `${sources[it.piece].title} ${inTheWay}`;
    case 'fence':
      return `the fence at ${side} ${inTheWay}`;
    case 'door':
      return `the one-way door at ${side} ${inTheWay}`;
    case 'exit':
      return `the exit at ${side} does not accept it`;
    case 'gone':
      return 'it is gone';
    case 'fall':
      return `it falls into the hole at ${writeCell(board, it.cell)}`;
    case 'leave':
      return 'it has left the board';
    case 'clear':
      return `it is cleared at ${writeCell(board, it.cell)}`;
    case 'passive':
      return 'it moves only when it is pushed';
    case 'load':
      return `it would have to push more than ${counted(it.most, 'piece')}`;
  }
}

/** Returns a sentence that explains why a goal is not met. */
export function whyUnmet(state: BoardState, sources: Sources, goal: Goal): string {
  const { puzzle, position } = state;
  const whereIs = (piece: number): string =>
    position[piece] === GONE ? 'gone' : `at ${writeCell(puzzle.board, position[piece])}`;
  switch (goal.form) {
    case 'match':
      return `No ${goal.length} pieces with the same code are in a line.`;
    case 'anchor': {
      const expected = `${sources[goal.piece].title} at ${writeCell(puzzle.board, goal.cell)}`;
      return `Expected ${expected}, but it is ${whereIs(goal.piece)}.`;
    }
    case 'cells':
      return describeDifferences(state, sources, goal.cells);
    case 'gone':
    case 'kept': {
      const pieces = piecesWithLabel(puzzle, goal.label);
      const wrong = pieces.filter((it) => (position[it] === GONE) === (goal.form === 'kept'));
      const label = goal.label === undefined ? 'piece' : showLabel(goal.label);
      const isOne = goal.label !== undefined && pieces.length === 1;
      const who = isOne ? 'it' : goal.label === undefined ? sources[wrong[0]].title : 'one';
      const others = wrong.length > 1 ? ` In all, ${withCommas(wrong.length)} are not.` : '';
      const expected = `${isOne ? label : `every ${label}`} to be ${goal.form}`;
      return `Expected ${expected}, but ${who} is ${whereIs(wrong[0])}.${others}`;
    }
  }
}

function describeDifferences(
  state: BoardState,
  sources: Sources,
  cells: readonly CellGoal[],
): string {
  const { board } = state.puzzle;
  const wrong = cells.filter((wanted) => !cellGoalHolds(state, wanted));
  const contentOf = (cell: number): string => {
    const piece = state.occupancy[cell];
    if (piece !== EMPTY) return `holds ${sources[piece].title}`;
    return board.walls[cell] ? 'is a wall' : 'is empty';
  };
  if (wrong.length === 1) {
    const [wanted] = wrong;
    const expected = `${describeWanted(wanted)} at ${writeCell(board, wanted.cell)}`;
    return `Expected ${expected}, but that cell ${contentOf(wanted.cell)}.`;
  }
  const listed = wrong.slice(0, MAX_CELLS_LISTED).map((wanted) => {
    const { cell } = wanted;
    return `${writeCell(board, cell)} ${contentOf(cell)} (expected ${describeWanted(wanted)})`;
  });
  const more = wrong.length - listed.length;
  if (more > 0) listed.push(`and ${withCommas(more)} more`);
  return `${counted(wrong.length, 'cell')} differ: ${listed.join(', ')}.`;
}

function describeWanted(wanted: CellGoal): string {
  if (wanted.holds === 'label') return showLabel(wanted.label);
  return wanted.holds === 'empty' ? 'no piece' : 'a piece';
}
