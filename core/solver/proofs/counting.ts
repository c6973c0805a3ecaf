import {
  codeOf,
  GONE,
  piecesWithLabel,
  type CellGoal,
  type Piece,
  type Puzzle,
} from '../../puzzle';
import { wantedCellsOf, type PieceSlots } from '../piece-slots';

type Label = Piece['label'];

/** Whether the goals need more pieces or gaps than exist, or need two things in one cell. */
export function failsCounting({ puzzle, area, gaps, traits }: PieceSlots): boolean {
  const { board, pieces } = puzzle;
  const empty = new Set<number>();
  const covered = new Set<number>();
  const labels = new Map<number, Label>();
  for (const wanted of [...wantedCellsOf(puzzle), ...cellsOfPlacedPieces(puzzle)]) {
    if (wanted.holds !== 'empty') covered.add(wanted.cell);
    else if (!board.walls[wanted.cell]) empty.add(wanted.cell);
    if (wanted.holds !== 'label') continue;
    if ((labels.get(wanted.cell) ?? wanted.label) !== wanted.label) return true;
    labels.set(wanted.cell, wanted.label);
  }
  const supply = tally(pieces.flatMap(({ label, offsets }) => offsets.map(() => label)));
  return (
    covered.size > area ||
    (traits.keepsPieces && (empty.size > gaps || wantsPieceGone(puzzle))) ||
    [...covered].some((cell) => board.walls[cell] === 1 || empty.has(cell)) ||
    [...tally(labels.values())].some(([label, cells]) => cells > (supply.get(label) ?? 0)) ||
    puzzle.goals.some((goal) => goal.form === 'match' && goal.length > longestMatchIn(puzzle))
  );
}

function wantsPieceGone(puzzle: Puzzle): boolean {
  return puzzle.goals.some(
    (goal) =>
      goal.form === 'gone' &&
      piecesWithLabel(puzzle, goal.label).some((it) => puzzle.start[it] !== GONE),
  );
}

function cellsOfPlacedPieces({ goals, pieces }: Puzzle): CellGoal[] {
  return goals.flatMap((goal) => {
    if (goal.form !== 'anchor') return [];
    const { label, offsets } = pieces[goal.piece];
    return offsets.map((offset): CellGoal => {
      const cell = goal.cell + offset;
      return label === undefined ? { cell, holds: 'any-piece' } : { cell, holds: 'label', label };
    });
  });
}

function longestMatchIn(puzzle: Puzzle): number {
  const counts = tally(puzzle.pieces.map((_, piece) => codeOf(puzzle, piece)));
  counts.delete(undefined);
  const most = [...counts.values()].reduce((a, b) => Math.max(a, b), 0);
  return Math.min(most, Math.max(puzzle.board.width, puzzle.board.height));
}

function tally(labels: Iterable<Label>): Map<Label, number> {
  const counts = new Map<Label, number>();
  for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}
