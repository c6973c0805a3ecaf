// Slides in a form that outlives an edit, which may renumber the pieces and resize the board.
import { axisOf, cellAt, xOf, yOf } from '../../../../core/puzzle/board';
import type { PieceSource } from '../../../../core/puzzle/check';
import { DIRECTION_WORDS } from '../../../../core/puzzle/notation';
import { EMPTY } from '../../../../core/puzzle/occupancy';
import type { Direction, Puzzle, Rule, Slide } from '../../../../core/puzzle/puzzle';
import type { Standing } from '../../../../core/puzzle/reach';
import type { Label } from '../../../../core/syntax/statements';

/** Plain JSON. Like a `move` line, it means a piece by its label if it can, and else by its cell. */
export interface RecordedSlide {
  readonly rule: Rule;
  readonly label?: Label;
  readonly x: number;
  readonly y: number;
  readonly direction: Direction;
  readonly cells: number;
}

export class Recorder {
  /** The labels that only one piece has. */
  private readonly soleOwners = new Map<Label | undefined, number | undefined>();

  constructor(puzzle: Puzzle) {
    if (puzzle.rule === 'shift' || puzzle.rule === 'tilt') return;
    puzzle.pieces.forEach(({ label }, piece) => {
      if (label !== undefined) {
        this.soleOwners.set(label, this.soleOwners.has(label) ? undefined : piece);
      }
    });
  }

  /** `standing` is the position before the slide. */
  record({ puzzle, position }: Standing, slide: Slide): RecordedSlide {
    const { rule, direction } = slide;
    const cells = 'cells' in slide ? slide.cells : 1;
    const at = (cell: number): RecordedSlide => {
      return { rule, x: xOf(puzzle.board, cell), y: yOf(puzzle.board, cell), direction, cells };
    };
    if (!('piece' in slide)) return at('cell' in slide ? slide.cell : 0);
    const { label, offsets } = puzzle.pieces[slide.piece];
    const byCell = at(position[slide.piece] + offsets[0]);
    return this.soleOwners.get(label) === undefined ? byCell : { ...byCell, label };
  }

  /** The slide that a record means in this position, or a clause that says why there is none. */
  resolve({ puzzle, occupancy }: Standing, recorded: RecordedSlide): Slide | string {
    const { rule, label, x, y, direction, cells } = recorded;
    if (rule !== puzzle.rule) return `it was made with slide=${rule}`;
    if (rule === 'tilt') return { rule, direction };
    const cell = cellAt(puzzle.board, x, y);
    if (rule === 'shift') {
      return cell === undefined ? `${x} ${y} is off the board` : { rule, cell, direction, cells };
    }
    // A piece that has been renamed is still found by its cell.
    const piece = this.soleOwners.get(label) ?? (cell === undefined ? EMPTY : occupancy[cell]);
    if (piece === EMPTY) return `there is no piece at ${x} ${y}`;
    return rule === 'step' ? { rule, piece, direction, cells } : { rule, piece, direction };
  }

  /** Such as `A down 2`, `3 at 0 1 left`, `Row 2 right 1` or `Tilt up`. */
  describe(standing: Standing, sources: readonly PieceSource[], slide: Slide): string {
    const recorded = this.record(standing, slide);
    return describeRecorded(recorded, 'piece' in slide ? sources[slide.piece].title : undefined);
  }
}

export function describeRecorded(recorded: RecordedSlide, title?: string): string {
  const { rule, label, x, y, direction, cells } = recorded;
  const way = DIRECTION_WORDS[direction];
  if (rule === 'tilt') return `Tilt ${way}`;
  if (rule === 'shift') {
    return `${axisOf(direction) === 'x' ? `Row ${y}` : `Column ${x}`} ${way} ${cells}`;
  }
  const who = label === undefined ? `${title ?? 'The piece'} at ${x} ${y}` : (title ?? label);
  return rule === 'step' ? `${who} ${way} ${cells}` : `${who} ${way}`;
}
