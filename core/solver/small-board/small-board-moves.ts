import type { Budget } from '../budget';
import type { Anchors, PieceSlots } from '../piece-slots';
import { DONE, type Moves } from '../moves/moves';
import { copyKey, type KeyPacker } from '../key-packer';
import { isFree, lowestBit, openSides, StepTable } from './step-table';
import { Row } from './offsets';

/**
 * A step that the board forbids is stored as needing all cells free, so there must be two or more
 * pieces.
 */
export function isSmallBoard(pieceSlots: PieceSlots): boolean {
  const { puzzle, size, start, gone } = pieceSlots;
  const isSmall = puzzle.rule === 'step' && puzzle.board.walls.length <= 64 && size > 1;
  return isSmall && pieceSlots.usesOnly(['axis', 'large-piece', 'door']) && !start.includes(gone);
}

/** Generates the moves of `step` on up to 64 cells, with the covered cells as a bit set. */
export class SmallBoardMoves implements Moves {
  readonly keys: Int32Array;
  private readonly table: StepTable;
  private readonly anchors: Anchors;
  /** The covered cells, in two words. */
  private low = 0;
  private high = 0;
  /** Each piece that can step, as `slot << 4 | openSides`. */
  private readonly movable = new Int32Array(64);
  private readonly slidesFar: boolean;
  private readonly chainsSlides: boolean;
  private end = 0;
  private cursor = 0;

  constructor(
    private readonly pieceSlots: PieceSlots,
    private readonly packer: KeyPacker,
    private readonly budget: Budget,
  ) {
    const { board, count } = pieceSlots.puzzle;
    const cells = board.walls.length;
    this.keys = new Int32Array(pieceSlots.size * cells * packer.words);
    this.table = new StepTable(pieceSlots, (slot) => pieceSlots.shapes[slot].places());
    this.anchors = new Int32Array(pieceSlots.size);
    this.slidesFar = count === 'slides';
    this.chainsSlides = count === 'pieces';
  }

  from(keys: Int32Array, at: number): void {
    this.end = this.cursor = 0;
    const count = this.findMovable(keys, at);
    for (let i = 0; i < count; i++) {
      const slot = this.movable[i] >> 4;
      const open = this.movable[i] & 15;
      const stopCount = this.chainsSlides ? this.roam(slot, open) : this.slide(slot, open);
      this.writeKeys(keys, at, slot, stopCount);
    }
    this.budget.spend(12 * this.anchors.length + 8 * this.end);
  }

  next(): number {
    const at = this.cursor;
    if (at === this.end) return DONE;
    this.cursor = at + this.packer.words;
    return at;
  }

  /** Lists the pieces that can step, and returns their number. */
  private findMovable(keys: Int32Array, at: number): number {
    const { anchors, movable } = this;
    const { sets, rowsOf } = this.table;
    this.packer.unpack(keys, at, anchors);
    let low = 0;
    let high = 0;
    for (let slot = 0; slot < anchors.length; slot++) {
      const body = rowsOf[slot] + anchors[slot] * Row.Length + Row.Body;
      low |= sets[body];
      high |= sets[body + 1];
    }
    let count = 0;
    for (let slot = 0; slot < anchors.length; slot++) {
      const open = openSides(sets, rowsOf[slot] + anchors[slot] * Row.Length, low, high);
      // To avoid a branch, the entry is always written, and counted only if a side is open.
      movable[count] = (slot << 4) | open;
      count += (open + 15) >> 4;
    }
    this.low = low;
    this.high = high;
    return count;
  }

  /** Lists the anchors that one slide can reach, and returns their number. */
  private slide(slot: number, open: number): number {
    const { sets, rowsOf, stops } = this.table;
    const rows = rowsOf[slot];
    const anchor = this.anchors[slot];
    const low = this.low ^ sets[rows + anchor * Row.Length + Row.Body];
    const high = this.high ^ sets[rows + anchor * Row.Length + Row.Body + 1];
    let count = 0;
    for (let sides = open; sides !== 0; sides &= sides - 1) {
      const direction = lowestBit(sides);
      const stride = this.pieceSlots.strides[direction];
      let at = anchor;
      do stops[count++] = at += stride;
      while (this.slidesFar && isFree(sets, rows + at * Row.Length + 2 * direction, low, high));
    }
    return count;
  }

  private roam(slot: number, open: number): number {
    const { sets, rowsOf } = this.table;
    const anchor = this.anchors[slot];
    const body = rowsOf[slot] + anchor * Row.Length + Row.Body;
    return this.table.roam(slot, anchor, open, this.low ^ sets[body], this.high ^ sets[body + 1]);
  }

  private writeKeys(keys: Int32Array, at: number, slot: number, stopCount: number): void {
    const { packer, anchors } = this;
    const { stops } = this.table;
    for (let i = 0; i < stopCount; i++, this.end += packer.words) {
      copyKey(packer.words, keys, at, this.keys, this.end);
      packer.move(anchors, slot, stops[i], this.keys, this.end);
    }
  }
}
