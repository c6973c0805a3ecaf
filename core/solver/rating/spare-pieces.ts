import { piecesCalled, type Puzzle } from '../../puzzle';
import { wantedCellsOf } from '../lineup';
import { solve } from '../solve';
import type { Limit, Search } from '../verdict';

export interface SparePieces {
  /** Without any one of these, the puzzle needs as many moves as with it. */
  readonly spare: readonly number[];
  /** Those for which the limit stopped the search. */
  readonly undecided: readonly number[];
}

/** Solves a puzzle that takes so many moves without each piece in turn. */
export function* findSparePieces(puzzle: Puzzle, moves: number, limit: Limit): Search<SparePieces> {
  const named = new Set(
    [...puzzle.goals, ...wantedCellsOf(puzzle)].flatMap((it) =>
      'label' in it ? (it.label ?? []) : [],
    ),
  );
  const spare: number[] = [];
  const undecided: number[] = [];
  for (const [piece, { label }] of puzzle.pieces.entries()) {
    // A goal cannot do without the only piece that it could mean.
    const isPlaced = puzzle.goals.some((goal) => goal.form === 'anchor' && goal.piece === piece);
    const isLastOfGoal =
      label !== undefined && named.has(label) && piecesCalled(puzzle, label).length === 1;
    if (isPlaced || isLastOfGoal) continue;
    const isSame = yield* takes(moves, withoutPiece(puzzle, piece), limit);
    if (isSame === undefined) undecided.push(piece);
    else if (isSame) spare.push(piece);
  }
  return { spare, undecided };
}

/** Whether these are a puzzle's fewest moves. Undefined if the limit stops the search. */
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
