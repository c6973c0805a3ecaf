import { counted } from '../core/diagnostics';
import {
  DIRECTION_WORDS,
  piecesWithLabel,
  RULES,
  slideOf,
  type Direction,
  type Puzzle,
  type Slide as CoreSlide,
} from '../core/puzzle';
import { checkKeys } from './known-keys';

/** One slide. It has only the keys that the puzzle's rule of sliding needs. */
export interface Slide<Piece = number> {
  readonly direction: 'up' | 'right' | 'down' | 'left';
  /** Under `step`, `glide` and `push`: the piece's index in `pieces`. */
  readonly piece?: Piece;
  /** Under `shift`: any cell of the run that turns. Cell `y * width + x` is at X, Y. */
  readonly cell?: number;
  /** Under `step`, `push` and `shift`: how far. The default is 1. */
  readonly cells?: number;
}

export function publicSlide(slide: CoreSlide): Slide {
  return {
    ...('piece' in slide && { piece: slide.piece }),
    ...('cell' in slide && { cell: slide.cell }),
    direction: DIRECTION_WORDS[slide.direction],
    ...('cells' in slide && { cells: slide.cells }),
  };
}

const SUBJECT_KEYS = { piece: ['piece'], run: ['cell'], board: [] };

/** Throws if the slide is malformed for this puzzle. It does not test whether it is blocked. */
export function coreSlide(puzzle: Puzzle, slide: Slide<number | string>): CoreSlide {
  const { subject, takesCells } = RULES[puzzle.rule];
  const keys = [...SUBJECT_KEYS[subject], 'direction', ...(takesCells ? ['cells'] : [])];
  checkKeys(`A slide under ${puzzle.rule}`, slide, keys);
  const direction = DIRECTION_WORDS.indexOf(slide.direction);
  if (direction < 0) throw new RangeError("direction must be 'up', 'right', 'down' or 'left'.");
  const { cells = 1 } = slide;
  if (!Number.isSafeInteger(cells) || cells < 1) {
    throw new RangeError(`cells must be a whole number from 1, but is ${cells}.`);
  }
  return slideOf(puzzle.rule, {
    piece: subject === 'piece' ? pieceOf(puzzle, slide.piece) : 0,
    cell: subject === 'run' ? indexOf('cell', slide.cell, puzzle.board.walls.length) : 0,
    direction: direction as Direction,
    cells,
  });
}

function pieceOf(puzzle: Puzzle, piece: number | string | undefined): number {
  if (typeof piece !== 'string') return indexOf('piece', piece, puzzle.pieces.length);
  const called = piecesWithLabel(puzzle, piece);
  if (called.length === 1) return called[0];
  throw new RangeError(`The puzzle has ${counted(called.length, 'piece')} called ${piece}.`);
}

function indexOf(key: string, index: number | undefined, count: number): number {
  if (index !== undefined && Number.isInteger(index) && index >= 0 && index < count) return index;
  throw new RangeError(`${key} must be an index below ${count}, but is ${index ?? 'missing'}.`);
}
