// What the player says about a puzzle, a game and a cell.
import { counted, listed, withCommas } from '../../../core/findings/prose';
import { barrierAt, DIRECTIONS, linkOf } from '../../../core/puzzle/board';
import { whyBlocked } from '../../../core/puzzle/explanations';
import { DIRECTION_WORDS, showLabel, SIDES, writeCell } from '../../../core/puzzle/notation';
import { EMPTY } from '../../../core/puzzle/occupancy';
import { WALL, type Board, type Goal, type Rule, type Slide } from '../../../core/puzzle/puzzle';
import type { Blocked } from '../../../core/puzzle/rules';
import type { Advice } from './game/adviser';
import { titleOf, type Game } from './game/game';

export const HOW_TO_PLAY: Readonly<Record<Rule, string>> = {
  step: 'Drag a piece to slide it.',
  glide: 'Swipe a piece, and it glides until something stops it.',
  tilt: 'Swipe, or press an arrow key, to tilt the board.',
  shift: 'Drag a row or column, and it wraps round.',
};

const MOST_GOALS_NAMED = 4;

export function describeGoals(game: Game): string {
  const { goals } = game.puzzle;
  if (goals.length === 0) return 'There is no goal.';
  const named = goals.slice(0, MOST_GOALS_NAMED).map((goal) => describeGoal(game, goal));
  const more = goals.length - named.length;
  return `Goal: ${listed(more > 0 ? [...named, `${withCommas(more)} more`] : named)}.`;
}

function describeGoal({ puzzle: { board }, sources }: Game, goal: Goal): string {
  switch (goal.form) {
    case 'match':
      return `${goal.length} of a kind in line`;
    case 'anchor':
      return `${sources[goal.piece].title} at ${writeCell(board, goal.cell)}`;
    case 'cells': {
      if (goal.cells.length !== 1) return 'match the marked cells';
      const [wanted] = goal.cells;
      const anyOrNone = wanted.holds === 'empty' ? 'no piece' : 'any piece';
      const who = wanted.holds === 'label' ? showLabel(wanted.label) : anyOrNone;
      return `${who} at ${writeCell(board, wanted.cell)}`;
    }
  }
}

export function describeBlocked(game: Game, slide: Slide, blocked: Blocked): string {
  const way = DIRECTION_WORDS[slide.direction];
  if (slide.rule === 'tilt') return `No piece can move ${way}.`;
  const why = whyBlocked(game.puzzle.board, game.sources, blocked);
  if (slide.rule !== 'shift')
    return `${game.sources[slide.piece].title} cannot move ${way}: ${why}.`;
  return blocked.obstacle ? `A run of one cell cannot turn: ${why}.` : 'A wall cannot move.';
}

/** Undefined unless an edit has taken back moves that stood. */
export function describeStop({ stranded, turns }: Game): string | undefined {
  if (!stranded || stranded.made === 0) return undefined;
  const first = titleOf(stranded.turns[0]);
  return `After the edit, the replay stops before slide ${withCommas(turns.length + 1)} (${first}): ${stranded.reason}.`;
}

export function describeWin(game: Game, fewest: Advice): string {
  const solved = `Solved in ${counted(game.moves, 'move')}`;
  if (fewest.outcome !== 'solved') return `${solved}!`;
  if (game.moves <= fewest.moves) return `${solved}: the fewest possible!`;
  return `${solved}! It can be done in ${withCommas(fewest.moves)}.`;
}

/** What is on a cell and around it, for someone who cannot see it. */
export function describeCell({ puzzle: { board }, standing, sources }: Game, cell: number): string {
  const piece = standing.occupancy[cell];
  const vacant = board.walls[cell] ? 'Wall' : 'Empty';
  const barriers = DIRECTIONS.flatMap((side) => {
    const barrier = barrierAt(board, cell, side);
    if (barrier === 'fence') return `, fence at the ${SIDES[side]}`;
    return barrier === 'door' ? `, one-way door shut at the ${SIDES[side]}` : [];
  });
  const what = piece === EMPTY ? vacant : sources[piece].title;
  return `${what} at ${writeCell(board, cell)}${barriers.join('')}.`;
}

export function describeLinks(board: Board, cell: number): string {
  const links = DIRECTIONS.map((side) => {
    const link = linkOf(board, cell, side);
    return `${SIDES[side]} ${link === WALL ? 'wall' : link}`;
  });
  return `Cell ${cell}: ${links.join(', ')}.`;
}
