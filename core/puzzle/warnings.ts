// Warnings about a valid puzzle that do not need the solver.
import { diagnostic, listed, placeOf, type Diagnostic } from '../diagnostics';
import type { Label } from '../syntax';
import { piecesWithLabel, showLabel } from './labels';
import type { Puzzle } from './puzzle';
import type { WrittenPuzzle } from './reading/read-puzzle';
import type { ReadContext } from './reading/context';
import { canSlide, legalSlides, RULES } from './rules';

/** Characters that other notations use for an empty cell, but that are pieces here. */
const GAP_LOOKALIKES: readonly Label[] = [0, '_', 'o', 'x', 'O', 'X'];

export function warnIfStuck(
  context: ReadContext,
  { puzzle, sources }: WrittenPuzzle,
): Diagnostic[] {
  const { rule, pieces, start } = puzzle;
  // On a full board, this saves trying every piece.
  const isJammed =
    RULES[rule].subject !== 'run' && puzzle.board.exits.length === 0 && isFull(puzzle);
  if (!isJammed && !legalSlides(puzzle, start).next().done) return [];
  const stuck = `Nothing can move at the start with slide=${rule}.`;
  const { place } = context.field;
  if (pieces.length > 0 && !pieces.some((_, piece) => canSlide(puzzle, piece))) {
    const { title } = sources.at(0);
    return [
      diagnostic('stuck', place, `${stuck} A piece needs push=, as in: piece ${title} push=1`),
    ];
  }
  const gap = GAP_LOOKALIKES.find((label) => piecesWithLabel(puzzle, label).length > 0);
  if (gap !== undefined && isJammed) {
    const message = `Nothing can move at the start, as ${showLabel(gap)} is a piece. Write an empty cell as a dot (.) instead.`;
    return [diagnostic('stuck', sources.at(piecesWithLabel(puzzle, gap)[0]).place, message)];
  }
  const others = Object.keys(RULES).filter((other) => other !== rule);
  const advice =
    RULES[rule].subject === 'run'
      ? ''
      : ' With slide=shift, rows and columns rotate even when full.';
  return [diagnostic('stuck', place, `${stuck} The other rules are ${listed(others)}.${advice}`)];
}

function isFull({ board, pieces }: Puzzle): boolean {
  const area = pieces.reduce((sum, { offsets }) => sum + offsets.length, 0);
  return board.walls.reduce((sum, isWall) => sum + isWall, area) === board.walls.length;
}

/**
 * Warns of a `goal match` that `clear=` would pre-empt. It is only a warning, since the goal can hold at the
 * start.
 */
export function warnOfClearedMatches(context: ReadContext, { clear }: Puzzle): Diagnostic[] {
  return context.all('goal').flatMap(({ line, statement: { clause } }) => {
    if (clear === undefined || clause.form !== 'match' || clause.length.value < clear) return [];
    const message = `clear=${clear} removes every match of ${clause.length.value} before the goal is checked. To require clearing, write: goal * gone`;
    return diagnostic('wrong-rule', placeOf(line, clause.length), message, { severity: 'warning' });
  });
}
