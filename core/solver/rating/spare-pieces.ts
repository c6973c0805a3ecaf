import { piecesWithLabel, type Puzzle } from '../../puzzle';
import { wantedCellsOf } from '../piece-slots';
import { solve } from '../solve';
import type { Limit, Search } from '../verdict';

export interface SparePieces {
  /** Removing any one of these pieces does not change the fewest moves. */
  readonly spare: readonly number[];
  /** The pieces for which the search reached its limit. */
  readonly undecided: readonly number[];
}

/** Solves the puzzle without each piece in turn, and compares the result with `moves`. */
export function* findSparePieces(puzzle: Puzzle, moves: number, limit: Limit): Search<SparePieces> {
  const named = new Set(
    [...puzzle.goals, ...wantedCellsOf(puzzle)].flatMap((it) =>
      'label' in it ? (it.label ?? []) : [],
    ),
  );
  const spare: number[] = [];
  const undecided: number[] = [];
  for (const [piece, { label }] of puzzle.pieces.entries()) {
    // The only piece that a goal can refer to is never spare.
    const isPlaced = puzzle.goals.some((goal) => goal.form === 'anchor' && goal.piece === piece);
    const isLastOfGoal =
      label !== undefined && named.has(label) && piecesWithLabel(puzzle, label).length === 1;
    if (isPlaced || isLastOfGoal) continue;
    const isSame = yield* takes(moves, withoutPiece(puzzle, piece), limit);
    if (isSame === undefined) undecided.push(piece);
    else if (isSame) spare.push(piece);
  }
  return { spare, undecided };
}

/**
 * Whether a puzzle's shortest solution has exactly `moves` moves. Undefined if the limit is
 * reached.
 */
function* takes(moves: number, puzzle: Puzzle, limit: Limit): Search<boolean | undefined> {
  const search = solve(puzzle, limit);
  let step = search.next();
  for (; !step.done; step = search.next()) {
    if (step.value.atLeast > moves) return false;
    yield step.value;
  }
  const verdict = step.value;
  if (verdict.outcome === 'limit') return verdict.atLeast > moves ? false : undefined;
  return verdict.outcome === 'solved' && verdict.moves === moves;
}

function withoutPiece(puzzle: Puzzle, left: number): Puzzle {
  return {
    ...puzzle,
    pieces: puzzle.pieces.toSpliced(left, 1),
    start: puzzle.start.filter((_, piece) => piece !== left),
    goals: puzzle.goals.map((goal) =>
      goal.form === 'anchor' && goal.piece > left ? { ...goal, piece: goal.piece - 1 } : goal,
    ),
  };
}
