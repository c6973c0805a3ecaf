import type { Piece } from '../../puzzle';
import { wantedCellsOf, type PieceSlots } from '../piece-slots';
import type { Shape } from '../shape';

/** A consequence of the goals: `needed` of these pieces must end on one of the given anchors. */
export interface Requirement {
  readonly slots: readonly number[];
  readonly needed: number;
  placesOf(shape: Shape): readonly number[];
}

/**
 * Returns the requirements on named pieces and codes. No piece is in two, so their distances add
 * up.
 */
export function requirementsByLabel(pieceSlots: PieceSlots): Requirement[] {
  const { puzzle, pieces } = pieceSlots;
  const placed = new Map(
    puzzle.goals.flatMap((goal) => (goal.form === 'anchor' ? [[goal.piece, goal.cell]] : [])),
  );
  const groups = new Map<Piece['label'], { slots: number[]; cells: Set<number> }>();
  for (const wanted of wantedCellsOf(puzzle)) {
    if (wanted.holds !== 'label') continue;
    const group = groups.get(wanted.label) ?? { slots: [], cells: new Set() };
    group.cells.add(wanted.cell);
    groups.set(wanted.label, group);
  }

  const requirements: Requirement[] = [];
  pieces.forEach((piece, slot) => {
    const anchor = placed.get(piece);
    if (anchor === undefined) groups.get(pieceSlots.labelOf(slot))?.slots.push(slot);
    else {
      requirements.push({ slots: [slot], needed: 1, placesOf: () => [anchor] });
      groups.delete(pieceSlots.labelOf(slot));
    }
  });
  for (const { slots, cells } of groups.values()) {
    requirements.push(requirementToCover(pieceSlots, slots, [...cells]));
  }
  return requirements;
}

/** Returns the requirement on all pieces together, if a goal has a `*`. */
export function requirementsOnAnyPiece(pieceSlots: PieceSlots): Requirement[] {
  const wanted = wantedCellsOf(pieceSlots.puzzle).filter(({ holds }) => holds !== 'empty');
  const anyPiece = wanted.filter(({ holds }) => holds === 'any-piece');
  if (anyPiece.length === 0) return [];
  const cells = new Set([...anyPiece, ...wanted].map(({ cell }) => cell));
  return [requirementToCover(pieceSlots, [...pieceSlots.pieces.keys()], [...cells])];
}

function requirementToCover({ shapes }: PieceSlots, slots: number[], cells: number[]): Requirement {
  if (slots.every((slot) => shapes[slot].offsets.length === 1)) {
    return { slots, needed: cells.length, placesOf: () => cells };
  }
  // A large piece may cover several of the cells, but must do so only if it is the sole candidate.
  const covered = slots.length === 1 ? cells : cells.slice(0, 1);
  return { slots, needed: 1, placesOf: (shape) => anchorsCovering(shape, covered) };
}

function anchorsCovering(shape: Shape, cells: readonly number[]): number[] {
  const own = new Set(shape.piece.offsets);
  return shape.piece.offsets
    .map((offset) => cells[0] - offset)
    .filter((anchor) => shape.fitsAt(anchor) && cells.every((cell) => own.has(cell - anchor)));
}
