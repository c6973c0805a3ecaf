// With `count=pieces`, the piece that slid last can continue for free, which the solver does not
// know.
import { stateOf, type Position, type Puzzle } from '../../../../core/puzzle';
import type { Verdict } from '../../../../core/solver';
import { pathsOf } from './paths';

/** Each place that is tried costs a search. */
const MAX_PLACES_TRIED = 40;

export type MidMoveVerdict = Verdict & {
  /** A solution with one move less has not been ruled out. */
  readonly mayBeFewer?: boolean;
};

/**
 * Solves a position in which `piece` is in the middle of its move. That saves at most one move, and
 * does so exactly if the piece can reach a place from which one move less is needed.
 */
export async function solveMidMove(
  puzzle: Puzzle,
  position: Position,
  piece: number,
  solve: (position: Position) => Promise<Verdict | null>,
): Promise<MidMoveVerdict | null> {
  const afresh = await solve(position);
  if (afresh?.outcome === 'limit') return { ...afresh, atLeast: Math.max(afresh.atLeast - 1, 0) };
  if (afresh?.outcome !== 'solved' || afresh.moves === 0) return afresh;
  const [first] = afresh.solution;
  if ('piece' in first && first.piece === piece) return { ...afresh, moves: afresh.moves - 1 };

  let tried = 0;
  for (const { anchor, slides } of pathsOf(stateOf(puzzle, position), piece)) {
    const there = ++tried <= MAX_PLACES_TRIED && (await solve(position.with(piece, anchor)));
    if (there === null) return null;
    if (!there || there.outcome === 'limit') return { ...afresh, mayBeFewer: true };
    if (there.outcome === 'solved' && there.moves < afresh.moves) {
      return { ...there, solution: [...slides, ...there.solution] };
    }
  }
  return afresh;
}
