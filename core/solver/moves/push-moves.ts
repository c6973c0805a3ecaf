import { WALL, type Direction, type Slide } from '../../puzzle';
import type { Budget } from '../budget';
import type { Anchors, PieceSlots } from '../piece-slots';
import type { KeyPacker } from '../key-packer';
import { DONE, type TraceableMoves } from './moves';

const VACANT = -1;

export function canUsePushMoves(pieceSlots: PieceSlots): boolean {
  return pieceSlots.puzzle.rule === 'push' && pieceSlots.usesOnly(['push', 'axis', 'door', 'hole']);
}

/** Generates the moves of `push` for one-cell pieces, step by step. */
export class PushMoves implements TraceableMoves {
  readonly keys: Int32Array;
  isFree = false;
  private readonly anchors: Anchors;
  /** The anchors part of the way through a slide. */
  private readonly moved: Anchors;
  private readonly sorted: Anchors;
  /** The slot on each cell, according to `moved`. The last entry is for gone pieces. */
  private readonly slotOn: Int32Array;
  /** Every pair of a pusher and a direction, as `slot << 2 | direction`. */
  private readonly ways: Int32Array;
  private way = 0;
  private cells = 0;

  constructor(
    private readonly pieceSlots: PieceSlots,
    private readonly packer: KeyPacker,
    private readonly budget: Budget,
  ) {
    const ways = pieceSlots.shapes.flatMap(({ piece, directions }, slot) =>
      piece.push === undefined ? [] : directions.map((direction) => (slot << 2) | direction),
    );
    this.keys = new Int32Array(packer.words);
    this.anchors = new Int32Array(pieceSlots.size);
    this.moved = new Int32Array(pieceSlots.size);
    this.sorted = new Int32Array(pieceSlots.size);
    this.slotOn = new Int32Array(pieceSlots.gone + 1).fill(VACANT);
    this.ways = new Int32Array(ways);
  }

  from(keys: Int32Array, at: number): void {
    this.packer.unpack(keys, at, this.anchors);
    this.way = 0;
    this.putBack();
  }

  next(): number {
    const { count } = this.pieceSlots.puzzle;
    for (; this.way < this.ways.length; this.way++) {
      const way = this.ways[this.way];
      const mayGoOn = this.cells === 0 || count === 'slides';
      const pushed = mayGoOn ? this.step(way >> 2, (way & 3) as Direction) : undefined;
      if (pushed === undefined) {
        if (this.cells > 0) this.putBack();
        continue;
      }
      this.cells++;
      this.isFree = pushed === 0 && count === 'pushes';
      for (let slot = 0; slot < this.moved.length; slot++) this.sorted[slot] = this.moved[slot];
      this.packer.pack(this.sorted, this.keys);
      this.budget.spend(30 + this.packer.sortingWork);
      return 0;
    }
    return DONE;
  }

  slides(): Slide[] {
    const way = this.ways[this.way];
    return [
      { rule: 'push', piece: way >> 2, direction: (way & 3) as Direction, cells: this.cells },
    ];
  }

  /** Takes one step. Returns how many pieces were pushed, or undefined if it is blocked. */
  private step(mover: number, direction: Direction): number | undefined {
    const { moved, slotOn } = this;
    const { puzzle, shapes, strides, gone } = this.pieceSlots;
    const strength = shapes[mover].piece.push ?? 0;
    if (moved[mover] === gone) return undefined;
    let pushed = 0;
    let front = moved[mover];
    for (; ; pushed++) {
      const next = puzzle.board.adjacency[4 * front + direction];
      if (next === WALL) return undefined;
      if (slotOn[next] === VACANT) break;
      if (pushed === strength || !shapes[slotOn[next]].directions.includes(direction))
        return undefined;
      front = next;
    }
    for (let left = pushed, cell = front; left >= 0; left--, cell -= strides[direction]) {
      const slot = slotOn[cell];
      const to = cell + strides[direction];
      moved[slot] = shapes[slot].fallsAt(to) ? gone : to;
      slotOn[cell] = VACANT;
      slotOn[moved[slot]] = slot;
    }
    return pushed;
  }

  private putBack(): void {
    const { anchors, moved, slotOn } = this;
    for (let slot = 0; slot < moved.length; slot++) slotOn[moved[slot]] = VACANT;
    for (let slot = 0; slot < moved.length; slot++) slotOn[(moved[slot] = anchors[slot])] = slot;
    this.cells = 0;
    this.budget.spend(3 * this.packer.work);
  }
}
