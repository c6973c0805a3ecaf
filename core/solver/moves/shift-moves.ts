import { opposite, type Slide } from '../../puzzle';
import type { Budget } from '../budget';
import type { Anchors, PieceSlots } from '../piece-slots';
import type { KeyPacker } from '../key-packer';
import { DONE, type TraceableMoves } from './moves';
import { rowsAndColumnsOf, type Runs } from './runs';

export function canUseShiftMoves(pieceSlots: PieceSlots): boolean {
  return pieceSlots.puzzle.rule === 'shift' && pieceSlots.usesOnly([]);
}

/** Generates the moves of `shift`. Runs with no piece are skipped. */
export class ShiftMoves implements TraceableMoves {
  readonly keys: Int32Array;
  private readonly axes: readonly Runs[];
  private readonly anchors: Anchors;
  private readonly turned: Anchors;
  /** The runs still to rotate, as `2 * firstCell + axis`. */
  private readonly pending: Int32Array;
  private readonly isPending: Uint8Array;
  private pendingCount = 0;
  /** How far the current run has been rotated. */
  private cells = 0;
  private readonly turnsByOne: boolean;
  private readonly work: number;

  constructor(
    pieceSlots: PieceSlots,
    private readonly packer: KeyPacker,
    private readonly budget: Budget,
  ) {
    const { board, count } = pieceSlots.puzzle;
    this.keys = new Int32Array(packer.words);
    this.axes = rowsAndColumnsOf(board);
    this.anchors = new Int32Array(pieceSlots.size);
    this.turned = new Int32Array(pieceSlots.size);
    this.pending = new Int32Array(2 * pieceSlots.size);
    this.isPending = new Uint8Array(2 * board.walls.length);
    this.turnsByOne = count === 'cells';
    this.work = packer.sortingWork + 3 * pieceSlots.size;
  }

  from(keys: Int32Array, at: number): void {
    const { anchors, pending, isPending } = this;
    this.packer.unpack(keys, at, anchors);
    let count = 0;
    for (let axis = 0; axis < 2; axis++) {
      const { firstOf } = this.axes[axis];
      for (let slot = 0; slot < anchors.length; slot++) {
        const run = 2 * firstOf[anchors[slot]] + axis;
        if (isPending[run] === 0) pending[count++] = run;
        isPending[run] = 1;
      }
    }
    for (let i = 0; i < count; i++) isPending[pending[i]] = 0;
    this.pendingCount = count;
    this.cells = 0;
    this.budget.spend(this.work);
  }

  next(): number {
    for (; this.pendingCount > 0; this.pendingCount--, this.cells = 0) {
      const run = this.pending[this.pendingCount - 1];
      const runs = this.axes[run & 1];
      const length = runs.lengths[run >> 1];
      this.cells = this.turnsByOne && this.cells === 1 ? Math.max(2, length - 1) : this.cells + 1;
      if (this.cells >= length) continue;
      this.turn(runs, run >> 1);
      return 0;
    }
    return DONE;
  }

  slides(): Slide[] {
    const run = this.pending[this.pendingCount - 1];
    const { direction, lengths } = this.axes[run & 1];
    const cell = run >> 1;
    const back = lengths[cell] - this.cells;
    return back < this.cells
      ? [{ rule: 'shift', cell, direction: opposite(direction), cells: back }]
      : [{ rule: 'shift', cell, direction, cells: this.cells }];
  }

  private turn(runs: Runs, first: number): void {
    const { anchors, turned, cells } = this;
    for (let slot = 0; slot < anchors.length; slot++) {
      const cell = anchors[slot];
      turned[slot] = runs.firstOf[cell] === first ? runs.turn(cell, cells) : cell;
    }
    this.packer.pack(turned, this.keys);
    this.budget.spend(this.work);
  }
}
