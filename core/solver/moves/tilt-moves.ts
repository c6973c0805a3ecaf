import { axisOf, DIRECTIONS, type Direction, type Slide } from '../../puzzle';
import type { Budget } from '../budget';
import type { Anchors, PieceSlots } from '../piece-slots';
import { sortRange, type KeyPacker } from '../key-packer';
import { DONE, type TraceableMoves } from './moves';

/** A board has at most 2^18 cells, and so at most that many pieces. */
const SLOT_BITS = 18;

export function canUseTiltMoves(pieceSlots: PieceSlots): boolean {
  return (
    pieceSlots.puzzle.rule === 'tilt' &&
    pieceSlots.shapes.every(({ isRectangle }) => isRectangle) &&
    pieceSlots.usesOnly(['axis', 'large-piece', 'door', 'hole', 'stop', 'exit'])
  );
}

/**
 * Generates the moves of `tilt`. Rectangles cannot hook into each other, so they can glide one at a
 * time, front first: all move equally fast, so a piece is only blocked by one that has stopped.
 */
export class TiltMoves implements TraceableMoves {
  readonly keys: Int32Array;
  private readonly anchors: Anchors;
  private readonly tilted: Anchors;
  private readonly order: Int32Array;
  private readonly taken: Uint8Array;
  /** The work of one tilt, not counting its steps. */
  private readonly work: number;
  private tried = 0;

  constructor(
    private readonly pieceSlots: PieceSlots,
    private readonly packer: KeyPacker,
    private readonly budget: Budget,
  ) {
    const { size, area } = pieceSlots;
    this.keys = new Int32Array(packer.words);
    this.anchors = new Int32Array(size);
    this.tilted = new Int32Array(size);
    this.order = new Int32Array(size);
    this.taken = new Uint8Array(pieceSlots.puzzle.board.walls.length);
    this.work = Math.ceil(packer.sortingWork + size * (30 + 5 * Math.log2(size + 1)) + 4 * area);
  }

  from(keys: Int32Array, at: number): void {
    this.packer.unpack(keys, at, this.anchors);
    this.tried = 0;
  }

  next(): number {
    while (this.tried < DIRECTIONS.length) {
      if (!this.tilt(DIRECTIONS[this.tried++])) continue;
      this.packer.pack(this.tilted, this.keys);
      return 0;
    }
    return DONE;
  }

  slides(): Slide[] {
    return [{ rule: 'tilt', direction: DIRECTIONS[this.tried - 1] }];
  }

  /** Tilts the board, and returns whether anything moved. */
  private tilt(direction: Direction): boolean {
    const { anchors, tilted, order, taken } = this;
    const { shapes, strides, puzzle, gone } = this.pieceSlots;
    const { width } = puzzle.board;
    const stride = strides[direction];
    const axis = axisOf(direction);
    for (let slot = 0; slot < anchors.length; slot++) {
      const along = axis === 'x' ? anchors[slot] % width : (anchors[slot] / width) | 0;
      order[slot] = ((stride > 0 ? -along : along) << SLOT_BITS) | slot;
    }
    sortRange(order, 0, order.length);
    let work = this.work;
    let hasMoved = false;
    for (let i = 0; i < order.length; i++) {
      const slot = order[i] & ((1 << SLOT_BITS) - 1);
      const shape = shapes[slot];
      let anchor = anchors[slot];
      if (anchor !== gone && (shape.piece.axis === 'both' || shape.piece.axis === axis)) {
        anchor = shape.glide(anchor, direction, stride, taken, gone);
        work += (1 + shape.glided) * shape.stepWork;
        hasMoved ||= anchor !== anchors[slot];
      }
      shape.cover(taken, (tilted[slot] = anchor), 1);
    }
    for (let slot = 0; slot < tilted.length; slot++) shapes[slot].cover(taken, tilted[slot], 0);
    this.budget.spend(work);
    return hasMoved;
  }
}
