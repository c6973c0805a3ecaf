import { soleMover, type Piece } from '../../puzzle';
import { wantedCellsOf, type PieceSlots } from '../piece-slots';
import { symmetriesOf } from '../symmetries';

// Past these sizes, the tables and the matching would cost more than they save.
const MAX_PIECES = 256;
const MAX_TABLE_ENTRIES = 1 << 22;
const MAX_SYMMETRIC_CELLS = 1 << 12;

/** A cell on which the goals need a piece. */
export interface BoxTarget {
  readonly cell: number;
  /** For each slot, whether its piece satisfies this target. */
  readonly takes: readonly boolean[];
}

/** A puzzle in which one mover pushes one-cell boxes, one at a time, and can always walk back. */
export interface Sokoban {
  readonly pieceSlots: PieceSlots;
  /** The board's adjacency table. */
  readonly links: Int32Array;
  /** The slot of the mover, and those of the boxes. */
  readonly mover: number;
  readonly boxes: readonly number[];
  /** No two are on the same cell. */
  readonly targets: readonly BoxTarget[];
  /** For each slot, whether its piece must end on a target. */
  readonly isNeeded: readonly boolean[];
}

export function sokobanOf(pieceSlots: PieceSlots): Sokoban | undefined {
  const { puzzle, size, slots } = pieceSlots;
  if (puzzle.rule !== 'push' || !pieceSlots.usesOnly(['push']) || size > MAX_PIECES)
    return undefined;
  const piece = soleMover(puzzle);
  if (piece === undefined || puzzle.pieces[piece].push !== 1) return undefined;
  const mover = slots[piece];
  const targets = targetsOf(pieceSlots);
  const links = puzzle.board.adjacency;
  if (targets.length > size || targets.length * links.length > MAX_TABLE_ENTRIES) return undefined;
  const all = [...slots.keys()];
  const isNeeded = all.map((slot) => isNeededOn(targets, slot));
  return { pieceSlots, links, mover, boxes: all.filter((it) => it !== mover), targets, isNeeded };
}

/** Returns the board's symmetries that preserve the goals, if the goals are only targets. */
export function symmetriesIn({ pieceSlots, targets }: Sokoban): Int32Array[] {
  const { goals, board } = pieceSlots.puzzle;
  const hasOnlyTargets = goals.every(
    (goal) =>
      goal.form === 'anchor' ||
      (goal.form === 'cells' && goal.cells.every(({ holds }) => holds !== 'empty')),
  );
  if (!hasOnlyTargets || board.walls.length > MAX_SYMMETRIC_CELLS) return [];
  const takers = new Map(targets.map(({ cell, takes }) => [cell, takes.join()]));
  return symmetriesOf(board).filter((images) =>
    targets.every(({ cell }) => takers.get(images[cell]) === takers.get(cell)),
  );
}

function targetsOf(pieceSlots: PieceSlots): BoxTarget[] {
  const { puzzle, pieces } = pieceSlots;
  const byCell = new Map<number, boolean[]>();
  const want = (cell: number, takes: (piece: number, label: Piece['label']) => boolean): void => {
    const earlier = byCell.get(cell);
    byCell.set(
      cell,
      pieces.map((it, slot) => (earlier?.[slot] ?? true) && takes(it, pieceSlots.labelOf(slot))),
    );
  };
  for (const goal of puzzle.goals) {
    if (goal.form === 'anchor') want(goal.cell, (piece) => piece === goal.piece);
  }
  for (const wanted of wantedCellsOf(puzzle)) {
    if (wanted.holds === 'label') want(wanted.cell, (_, label) => label === wanted.label);
    else if (wanted.holds === 'any-piece' && byCell.size <= pieces.length)
      want(wanted.cell, () => true);
  }
  return [...byCell].map(([cell, takes]) => ({ cell, takes }));
}

/** Whether a piece's targets cannot all be filled without it. */
function isNeededOn(targets: readonly BoxTarget[], slot: number): boolean {
  const own = targets.filter(({ takes }) => takes[slot]);
  if (own.length === 0) return false;
  const candidates = own[0].takes.filter((_, other) => own.some(({ takes }) => takes[other]));
  return (
    own.length >= candidates.length || own.some(({ takes }) => takes.filter(Boolean).length === 1)
  );
}
