import {
  barrierAt,
  BOTTOM,
  cellBeside,
  codeOf,
  opposite,
  piecesWithLabel,
  RIGHT,
  WALL,
  type Direction,
  type Piece,
} from '../puzzle';
import type { Budget } from './budget';
import type { Anchors, PieceSlots } from './piece-slots';
import type { KeyPacker } from './key-packer';

// A cell's mark is one of these two, or a higher number that stands for a label.
const VACANT = 0;
const ANY_PIECE = 1;

/** Checks whether a position is solved, given its key. */
export interface SolvedTest {
  isSolved(keys: Int32Array, at: number): boolean;
}

export class GoalTest implements SolvedTest {
  private readonly hasGoals: boolean;
  private readonly placedSlots: number[] = [];
  private readonly placedAnchors: number[] = [];
  private readonly keptSlots: number[] = [];
  private readonly wantedCells: number[] = [];
  private readonly wantedMarks: number[] = [];
  private readonly matchLength: number = 0;
  private readonly slotMarks: readonly number[];
  private readonly codedSlots: readonly number[];
  private readonly anchors: Anchors;
  private readonly marks: Int32Array;

  constructor(
    private readonly pieceSlots: PieceSlots,
    private readonly packer: KeyPacker,
    private readonly budget: Budget,
  ) {
    const { puzzle, pieces, slots } = pieceSlots;
    const labelMarks = new Map<Piece['label'], number>();
    const markOf = (label: Piece['label']): number => {
      const mark = labelMarks.get(label) ?? ANY_PIECE + 1 + labelMarks.size;
      labelMarks.set(label, mark);
      return mark;
    };
    const place = (piece: number, anchor: number): void => {
      this.placedSlots.push(slots[piece]);
      this.placedAnchors.push(anchor);
    };

    for (const goal of puzzle.goals) {
      if (goal.form === 'match') this.matchLength = Math.max(this.matchLength, goal.length, 1);
      else if (goal.form === 'anchor') place(goal.piece, goal.cell);
      else if (goal.form === 'gone') {
        for (const piece of piecesWithLabel(puzzle, goal.label)) place(piece, pieceSlots.gone);
      } else if (goal.form === 'kept') {
        for (const piece of piecesWithLabel(puzzle, goal.label)) this.keptSlots.push(slots[piece]);
      } else {
        for (const wanted of goal.cells) {
          const unlabelled = wanted.holds === 'empty' ? VACANT : ANY_PIECE;
          this.wantedCells.push(wanted.cell);
          this.wantedMarks.push(wanted.holds === 'label' ? markOf(wanted.label) : unlabelled);
        }
      }
    }
    this.hasGoals = puzzle.goals.length > 0;
    this.slotMarks = pieces.map((_, slot) => markOf(pieceSlots.labelOf(slot)));
    this.codedSlots = [...pieces.keys()].filter((it) => codeOf(puzzle, pieces[it]) !== undefined);
    this.anchors = new Int32Array(pieceSlots.size);
    this.marks = new Int32Array(puzzle.board.walls.length);
  }

  isSolved(keys: Int32Array, at: number): boolean {
    const { placedSlots, placedAnchors } = this;
    for (let i = 0; i < placedSlots.length; i++) {
      const anchor = this.packer.anchorIn(keys, at, placedSlots[i]);
      if (anchor !== placedAnchors[i]) return false;
    }
    for (let i = 0; i < this.keptSlots.length; i++) {
      if (this.packer.anchorIn(keys, at, this.keptSlots[i]) === this.pieceSlots.gone) return false;
    }
    if (this.wantedCells.length === 0 && this.matchLength === 0) return this.hasGoals;

    this.packer.unpack(keys, at, this.anchors);
    this.budget.spend(this.packer.work + 10 * this.pieceSlots.area);
    this.paint(true);
    const isSolved = this.cellsHold() && (this.matchLength === 0 || this.hasMatch());
    this.paint(false);
    return isSolved;
  }

  private paint(isShown: boolean): void {
    const { anchors, marks } = this;
    for (let slot = 0; slot < anchors.length; slot++) {
      if (anchors[slot] === this.pieceSlots.gone) continue;
      const { offsets } = this.pieceSlots.shapes[slot];
      const mark = isShown ? this.slotMarks[slot] : VACANT;
      for (let i = 0; i < offsets.length; i++) marks[anchors[slot] + offsets[i]] = mark;
    }
  }

  private cellsHold(): boolean {
    const { wantedCells, wantedMarks, marks } = this;
    for (let i = 0; i < wantedCells.length; i++) {
      const mark = marks[wantedCells[i]];
      if (wantedMarks[i] === ANY_PIECE ? mark !== VACANT : mark === wantedMarks[i]) continue;
      this.budget.spend(2 * i);
      return false;
    }
    this.budget.spend(2 * wantedCells.length);
    return true;
  }

  private hasMatch(): boolean {
    this.budget.spend(40 * this.codedSlots.length);
    return this.codedSlots.some((slot) => {
      const cell = this.anchors[slot];
      if (cell === this.pieceSlots.gone) return false;
      return this.startsMatch(cell, RIGHT) || this.startsMatch(cell, BOTTOM);
    });
  }

  private startsMatch(first: number, side: Direction): boolean {
    if (this.sameCodeBeside(first, opposite(side)) !== WALL) return false;
    let length = 0;
    for (let cell = first; cell !== WALL; cell = this.sameCodeBeside(cell, side)) length++;
    return length >= this.matchLength;
  }

  /** Returns the adjacent cell if it has the same code and no fence is between, or else WALL. */
  private sameCodeBeside(cell: number, side: Direction): number {
    const { board } = this.pieceSlots.puzzle;
    const next = cell + this.pieceSlots.strides[side];
    const { marks } = this;
    if (next < 0 || next >= marks.length || marks[next] !== marks[cell]) return WALL;
    return barrierAt(board, cell, side) === 'fence' ? WALL : cellBeside(board, cell, side);
  }
}
