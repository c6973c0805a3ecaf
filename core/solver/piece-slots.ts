import {
  codeOf,
  DIRECTIONS,
  EMPTY,
  GONE,
  movementKeysOf,
  MECHANICS,
  mechanicsOf,
  occupancyOf,
  strideOf,
  traitsOf,
  type CellGoal,
  type MechanicName,
  type Piece,
  type Position,
  type Puzzle,
  type Traits,
} from '../puzzle';
import { Shape, terrainOf } from './shape';

/** The anchor of the piece in each slot, or `PieceSlots.gone`. */
export type Anchors = Int32Array;

/**
 * Decides which pieces are distinct. `positions` counts positions as the language defines them.
 * `solutions` also merges the codes that no goal mentions.
 */
export type Purpose = 'positions' | 'solutions';

/**
 * Numbers the pieces for the solver. Interchangeable pieces form a kind, and get adjacent slots.
 * Each kind's anchors are kept sorted, so positions that only swap such pieces have the same key.
 */
export class PieceSlots {
  readonly traits: Traits;
  readonly size: number;
  /** The anchor of a gone piece. It is one past the last cell, so that it can index tables. */
  readonly gone: number;
  /** For each slot, the piece that is in it at the start. */
  readonly pieces: readonly number[];
  /** For each piece, its slot at the start. */
  readonly slots: Int32Array;
  readonly shapes: readonly Shape[];
  /** For each slot, the range of slots of its kind. The end is exclusive. */
  readonly kindStart: Int32Array;
  readonly kindEnd: Int32Array;
  readonly start: Anchors;
  /** The number of cells that all pieces cover. */
  readonly area: number;
  /** The number of cells that are neither covered nor walls, while no piece is gone. */
  readonly gaps: number;
  /** Whether every slide is a one-cell piece stepping into the only gap, as in the 15 puzzle. */
  readonly hasOneGap: boolean;
  readonly strides: Int32Array;

  constructor(
    readonly puzzle: Puzzle,
    purpose: Purpose,
  ) {
    const { board, pieces } = puzzle;
    const movementKeys = movementKeysOf(puzzle);
    const terrain = terrainOf(puzzle);
    const shapes = new Map<string, Shape>();
    this.traits = traitsOf(puzzle);
    this.size = pieces.length;
    this.gone = board.walls.length;

    const start = puzzle.start.map((anchor) => (anchor === GONE ? this.gone : anchor));
    const kinds = this.kindsOf(movementKeys, purpose);
    this.pieces = kinds.flatMap((kind) => kind.sort((a, b) => start[a] - start[b]));
    this.slots = new Int32Array(this.size);
    this.shapes = this.pieces.map((piece, slot) => {
      const shape = shapes.get(movementKeys[piece]) ?? new Shape(board, pieces[piece], terrain);
      shapes.set(movementKeys[piece], shape);
      this.slots[piece] = slot;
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
    const { onePiece, keepsPieces, stepwise } = this.traits;
    this.hasOneGap =
      onePiece && keepsPieces && stepwise && this.gaps === 1 && this.area === this.size;
    this.strides = new Int32Array(DIRECTIONS.map((direction) => strideOf(board, direction)));
  }

  /**
   * Whether the puzzle uses only these mechanics. Every fast path lists the ones that it
   * implements.
   */
  usesOnly(known: readonly MechanicName[]): boolean {
    return mechanicsOf(this.puzzle).every((mechanic) => known.includes(mechanic));
  }

  /** The first free cell at the start, or -1. */
  get gap(): number {
    const { board, start } = this.puzzle;
    return occupancyOf(this.puzzle, start).findIndex(
      (it, cell) => it === EMPTY && !board.walls[cell],
    );
  }

  labelOf(slot: number): Piece['label'] {
    return this.puzzle.pieces[this.pieces[slot]].label;
  }

  positionOf(anchors: Anchors): Position {
    return this.slots.map((slot) => (anchors[slot] === this.gone ? GONE : anchors[slot]));
  }

  /** Converts a position to anchors, without sorting them. */
  anchorsOf(position: Position, anchors: Anchors = new Int32Array(this.size)): Anchors {
    for (let piece = 0; piece < position.length; piece++) {
      anchors[this.slots[piece]] = position[piece] === GONE ? this.gone : position[piece];
    }
    return anchors;
  }

  private kindsOf(movementKeys: readonly string[], purpose: Purpose): number[][] {
    const { puzzle, traits } = this;
    const { pieces, goals } = puzzle;
    const placed = new Set(goals.flatMap((goal) => (goal.form === 'anchor' ? goal.piece : [])));
    const wanted = new Set<Piece['label']>();
    for (const it of [...wantedCellsOf(puzzle), ...goals]) {
      if ('label' in it && it.label !== undefined) wanted.add(it.label);
    }
    const codesMatter =
      purpose === 'positions' ||
      goals.some(({ form }) => form === 'match') ||
      mechanicsOf(puzzle).some((name) => MECHANICS[name].comparesCodes);
    // Pieces that are confined to a lane cannot pass each other, so they never swap places.
    const keepsOrder = traits.stepwise && traits.keepsPieces;

    const kinds = new Map<string | number, number[]>();
    pieces.forEach(({ label, axis }, piece) => {
      const labelMatters =
        wanted.has(label) || (codesMatter && codeOf(puzzle, piece) !== undefined);
      const isAlone = placed.has(piece) || (axis !== 'both' && keepsOrder);
      const key = isAlone
        ? piece
        : movementKeys[piece] + (labelMatters ? ` ${JSON.stringify(label)}` : '');
      const kind = kinds.get(key);
      if (kind) kind.push(piece);
      else kinds.set(key, [piece]);
    });
    return [...kinds.values()];
  }
}

export function wantedCellsOf({ goals }: Puzzle): CellGoal[] {
  return goals.flatMap((goal) => (goal.form === 'cells' ? goal.cells : []));
}
