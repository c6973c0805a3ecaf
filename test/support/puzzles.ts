import { RectsDocument, type DocumentPuzzle } from '../../core/document';
import {
  costOf,
  MECHANICS,
  Replay,
  supports,
  type MechanicName,
  type Position,
  type Puzzle,
  type Rule,
  type Slide,
} from '../../core/puzzle';

export const firstPuzzleOf = (text: string) =>
  RectsDocument.parse(text).fields[0] as DocumentPuzzle;

const codes = Array.from({ length: 36 }, (_, at) => at + 1);
const rows = (all: number[]) =>
  [0, 1, 2, 3, 4, 5].map((y) => `| ${all.slice(6 * y, 6 * y + 6).join(' ')}\n`).join('');

/** The 14 lines of a Loopover board that is far beyond the solver's limits. */
export const hugePuzzle = (options = '') =>
  `field huge slide=shift ${options}\n${rows(codes.toReversed())}goal\n${rows(codes)}`;

/** The 3 lines of a puzzle that takes `moves` moves. */
export const corridor = (moves: number, options = '') =>
  `field ${moves + 1}x1 count=cells slide=step ${options}\nrect A 0 0 1 1\ngoal A at ${moves} 0\n`;

/** The 3 lines of a puzzle with no solution. */
export const deadEnd = 'field shut\n| A . # .\ngoal A at 3 0\n';

/** Counts the moves in a series of slides. Blocked slides count as none. */
export function movesIn(puzzle: Puzzle, slides: readonly Slide[], from?: Position): number {
  const replay = new Replay(puzzle, from);
  return slides.reduce((moves, slide, at) => {
    const motion = replay.play(slide);
    return motion.blocked ? moves : moves + costOf(puzzle.count, slide, motion, slides[at - 1]);
  }, 0);
}

/** Returns the mechanics that a rule supports. */
export const mechanicsFor = (rule: Rule) =>
  (Object.keys(MECHANICS) as MechanicName[]).filter((name) => supports(rule, name));
