// Records slides in a form that survives an edit, which may renumber the pieces and resize the
// board.
import {
  axisOf,
  cellAt,
  cellsOf,
  DIRECTION_WORDS,
  RULES,
  slideAt,
  slideOf,
  xOf,
  yOf,
  type BoardState,
  type Direction,
  type PieceSource,
  type Puzzle,
  type Rule,
  type Slide,
} from '../../../../core/puzzle';
import type { Label } from '../../../../core/syntax';

/**
 * Plain JSON. Like a `move` line, it identifies a piece by its label if that is unique, or else by
 * its cell.
 */
export interface RecordedSlide {
  readonly rule: Rule;
  readonly label?: Label;
  readonly x: number;
  readonly y: number;
  readonly direction: Direction;
  readonly cells: number;
}

export class Recorder {
  /** Maps each label to its piece, or to undefined if several pieces have it. */
  private readonly soleOwners = new Map<Label | undefined, number | undefined>();

  constructor(puzzle: Puzzle) {
    if (RULES[puzzle.rule].subject !== 'piece') return;
    puzzle.pieces.forEach(({ label }, piece) => {
      if (label !== undefined) {
        this.soleOwners.set(label, this.soleOwners.has(label) ? undefined : piece);
      }
    });
  }

  /** `state` must be the state before the slide. */
  record({ puzzle, position }: BoardState, slide: Slide): RecordedSlide {
    const { rule, direction } = slide;
    const cells = 'cells' in slide ? slide.cells : 1;
    const at = (cell: number): RecordedSlide => {
      return { rule, x: xOf(puzzle.board, cell), y: yOf(puzzle.board, cell), direction, cells };
    };
    if (!('piece' in slide)) return at('cell' in slide ? slide.cell : 0);
    const { label } = puzzle.pieces[slide.piece];
    const byCell = at(cellsOf(puzzle, position, slide.piece)[0]);
    return this.soleOwners.get(label) === undefined ? byCell : { ...byCell, label };
  }

  /**
   * Returns the slide that a record stands for in this position, or a clause that says why there is
   * none.
   */
  resolve(state: BoardState, recorded: RecordedSlide): Slide | string {
    const { rule, label, x, y, direction, cells } = recorded;
    if (rule !== state.puzzle.rule) return `it was made with slide=${rule}`;
    const piece = this.soleOwners.get(label);
    if (piece !== undefined) return slideOf(rule, { piece, cell: 0, direction, cells });
    // A piece that has been renamed is still found by its cell.
    const cell = cellAt(state.puzzle.board, x, y);
    if (cell === undefined) return `${x} ${y} is off the board`;
    return slideAt(state, cell, direction, cells) ?? `there is no piece at ${x} ${y}`;
  }

  /** Describes a slide, as in `A down 2`, `3 at 0 1 left`, `Row 2 right 1` or `Tilt up`. */
  describe(state: BoardState, sources: readonly PieceSource[], slide: Slide): string {
    const recorded = this.record(state, slide);
    return describeRecorded(recorded, 'piece' in slide ? sources[slide.piece].title : undefined);
  }
}

export function describeRecorded(recorded: RecordedSlide, title?: string): string {
  const { rule, label, x, y, direction, cells } = recorded;
  const { subject, takesCells } = RULES[rule];
  const who = {
    board: 'Tilt',
    run: axisOf(direction) === 'x' ? `Row ${y}` : `Column ${x}`,
    piece: label === undefined ? `${title ?? 'The piece'} at ${x} ${y}` : (title ?? label),
  }[subject];
  return `${who} ${DIRECTION_WORDS[direction]}${takesCells ? ` ${cells}` : ''}`;
}
