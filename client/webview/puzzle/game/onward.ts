// Under `count=pieces` the piece that slid last slides on for free, which the solver does not know.
import { DIRECTIONS, strideOf } from '../../../../core/puzzle/board';
import type { Position, Puzzle, Slide } from '../../../../core/puzzle/puzzle';
import { Replay } from '../../../../core/puzzle/replay';
import { reachOf } from '../../../../core/puzzle/reach';
import type { Verdict } from '../../../../core/solver/verdict';

/** Each costs a search. */
const MOST_PLACES_TRIED = 40;

export type OnwardVerdict = Verdict & {
  /** A solution with one move less has not been ruled out. */
  readonly mayBeFewer?: boolean;
};

/**
 * The verdict for a position in which `piece` is in the middle of its move. That saves at most one
 * move, and does so just if the piece can reach a place from which one move less is needed.
 */
export async function solveOnward(
  puzzle: Puzzle,
  position: Position,
  piece: number,
  solve: (position: Position) => Promise<Verdict | null>,
): Promise<OnwardVerdict | null> {
  const afresh = await solve(position);
  if (afresh?.outcome === 'limit') return { ...afresh, atLeast: Math.max(afresh.atLeast - 1, 0) };
  if (afresh?.outcome !== 'solved' || afresh.moves === 0) return afresh;
  const [first] = afresh.solution;
  if ('piece' in first && first.piece === piece) return { ...afresh, moves: afresh.moves - 1 };

  let tried = 0;
  for (const { anchor, slides } of placesOf(puzzle, position, piece)) {
    const there = ++tried <= MOST_PLACES_TRIED && (await solve(position.with(piece, anchor)));
    if (there === null) return null;
    if (!there || there.outcome === 'limit') return { ...afresh, mayBeFewer: true };
    if (there.outcome === 'solved' && there.moves < afresh.moves) {
      return { ...there, solution: [...slides, ...there.solution] };
    }
  }
  return afresh;
}

interface Place {
  readonly anchor: number;
  readonly slides: readonly Slide[];
}

/** Where one piece can get to while the others stand still, nearest first. */
function* placesOf(puzzle: Puzzle, position: Position, piece: number): Generator<Place> {
  const replay = new Replay(puzzle, position);
  const ways = new Map<number, readonly Slide[]>([[position[piece], []]]);
  for (const [from, way] of ways) {
    if (way.length > 0) yield { anchor: from, slides: way };
    replay.place([{ piece, anchor: from }]);
    for (const direction of DIRECTIONS) {
      const { steps } = reachOf(replay, piece, direction);
      for (let cells = puzzle.rule === 'glide' ? Math.max(steps, 1) : 1; cells <= steps; cells++) {
        const slide: Slide =
          puzzle.rule === 'glide'
            ? { rule: 'glide', piece, direction }
            : { rule: 'step', piece, direction, cells };
        const anchor = from + cells * strideOf(puzzle.board, direction);
        if (!ways.has(anchor)) ways.set(anchor, [...way, slide]);
      }
    }
  }
}
