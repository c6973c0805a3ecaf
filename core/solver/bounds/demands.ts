import type { Piece } from '../../puzzle';
import { wantedCellsOf, type Lineup } from '../lineup';
import type { Shape } from '../shape';

/** A consequence of the goals: `needed` of these pieces must end on one of the given anchors. */
export interface Demand {
  readonly slots: readonly number[];
  readonly needed: number;
  placesOf(shape: Shape): readonly number[];
}

/**
 * Returns the requirements on named pieces and codes. No piece is in two, so their distances add
 * up.
 */
export function demandsByLabel(lineup: Lineup): Demand[] {
  const { puzzle, pieces } = lineup;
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

  const demands: Demand[] = [];
  pieces.forEach((piece, slot) => {
    const anchor = placed.get(piece);
    if (anchor === undefined) groups.get(lineup.labelOf(slot))?.slots.push(slot);
    else {
      demands.push({ slots: [slot], needed: 1, placesOf: () => [anchor] });
      groups.delete(lineup.labelOf(slot));
    }
  });
  for (const { slots, cells } of groups.values()) {
    demands.push(demandToCover(lineup, slots, [...cells]));
  }
  return demands;
}

/** Returns the requirement on all pieces together, if a goal has a `*`. */
export function demandsOnAnyPiece(lineup: Lineup): Demand[] {
  const wanted = wantedCellsOf(lineup.puzzle).filter(({ holds }) => holds !== 'empty');
  const anyPiece = wanted.filter(({ holds }) => holds === 'any-piece');
  if (anyPiece.length === 0) return [];
  const cells = new Set([...anyPiece, ...wanted].map(({ cell }) => cell));
  return [demandToCover(lineup, [...lineup.pieces.keys()], [...cells])];
}

function demandToCover({ shapes }: Lineup, slots: number[], cells: number[]): Demand {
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
