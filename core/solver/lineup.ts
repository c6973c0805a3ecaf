import { barrierAt, DIRECTIONS, strideOf } from '../puzzle/board';
import { codeOf } from '../puzzle/goals';
import {
  WALL,
  type Board,
  type CellGoal,
  type Piece,
  type Position,
  type Puzzle,
} from '../puzzle/puzzle';
import { Shape } from './shape';

/** For each slot the anchor of the piece in it. */
export type Anchors = Int32Array;

/**
 * Which pieces are told apart: `positions` as the language counts them, while `solutions` also
 * merges the codes that no goal looks at.
 */
export type Purpose = 'positions' | 'solutions';

/**
 * The pieces in numbered slots, with interchangeable ones side by side as one kind. Keeping each
 * kind's anchors ascending makes positions equal that differ only in which of them is where.
 */
export class Lineup {
  readonly size: number;
  /** For each slot, the piece that is in it at the start. */
  readonly pieces: readonly number[];
  readonly shapes: readonly Shape[];
  /** For each slot, the first slot of its kind and the one after the last. */
  readonly kindStart: Int32Array;
  readonly kindEnd: Int32Array;
  readonly start: Anchors;
  /** How many cells the pieces cover. */
  readonly area: number;
  /** How many cells are neither covered nor walls. */
  readonly gaps: number;
  /** Whether each slide can only be a one-cell piece stepping into the only gap. */
  readonly hasOneGap: boolean;
  readonly strides: Int32Array;
  readonly hasDoors: boolean;

  constructor(
    readonly puzzle: Puzzle,
    purpose: Purpose,
  ) {
    const { board, pieces, start } = puzzle;
    const barriers = thinBarriersOf(board);
    const outlines = pieces.map(({ axis, offsets }) => `${axis} ${offsets.join()}`);
    const kinds = kindsOf(puzzle, outlines, purpose);
    const shapes = new Map<string, Shape>();

    this.size = pieces.length;
    this.pieces = kinds.flatMap((kind) => kind.sort((a, b) => start[a] - start[b]));
    this.shapes = this.pieces.map((piece) => {
      const shape =
        shapes.get(outlines[piece]) ?? new Shape(board, pieces[piece], barriers.size > 0);
      shapes.set(outlines[piece], shape);
      return shape;
    });
    this.kindStart = new Int32Array(this.size);
    this.kindEnd = new Int32Array(this.size);
    let slot = 0;
    for (const { length } of kinds) {
      this.kindStart.fill(slot, slot, slot + length);
      this.kindEnd.fill(slot + length, slot, slot + length);
      slot += length;
    }
    this.start = new Int32Array(this.pieces.map((piece) => start[piece]));
    this.area = pieces.reduce((sum, { offsets }) => sum + offsets.length, 0);
    this.gaps = board.walls.reduce((left, isWall) => left - isWall, board.walls.length - this.area);
    const movesOnePiece = puzzle.rule === 'step' || puzzle.rule === 'glide';
    this.hasOneGap = movesOnePiece && this.gaps === 1 && this.area === this.size;
    this.strides = new Int32Array(DIRECTIONS.map((direction) => strideOf(board, direction)));
    this.hasDoors = barriers.has('door');
  }

  labelOf(slot: number): Piece['label'] {
    return this.puzzle.pieces[this.pieces[slot]].label;
  }

  positionOf(anchors: Anchors): Position {
    const position = new Int32Array(this.size);
    this.pieces.forEach((piece, slot) => (position[piece] = anchors[slot]));
    return position;
  }
}

export function wantedCellsOf({ goals }: Puzzle): CellGoal[] {
  return goals.flatMap((goal) => (goal.form === 'cells' ? goal.cells : []));
}

function kindsOf(puzzle: Puzzle, outlines: readonly string[], purpose: Purpose): number[][] {
  const { pieces, goals } = puzzle;
  const placed = new Set(goals.flatMap((goal) => (goal.form === 'anchor' ? goal.piece : [])));
  const wanted = new Set<Piece['label']>();
  for (const cell of wantedCellsOf(puzzle)) {
    if (cell.holds === 'label') wanted.add(cell.label);
  }
  const codesMatter = purpose === 'positions' || goals.some(({ form }) => form === 'match');

  const kinds = new Map<string | number, number[]>();
  pieces.forEach(({ label, axis }, piece) => {
    const labelMatters = wanted.has(label) || (codesMatter && codeOf(puzzle, piece) !== undefined);
    // Pieces of one outline that keep to a lane cannot pass each other, so they never trade places.
    const isAlone = placed.has(piece) || axis !== 'both';
    const key = isAlone
      ? piece
      : outlines[piece] + (labelMatters ? ` ${JSON.stringify(label)}` : '');
    const kind = kinds.get(key);
    if (kind) kind.push(piece);
    else kinds.set(key, [piece]);
  });
  return [...kinds.values()];
}

function thinBarriersOf(board: Board): Set<'fence' | 'door'> {
  const found = new Set<'fence' | 'door'>();
  board.adjacency.forEach((next, link) => {
    const barrier = next === WALL && barrierAt(board, link >> 2, DIRECTIONS[link & 3]);
    if (barrier === 'fence' || barrier === 'door') found.add(barrier);
  });
  return found;
}
