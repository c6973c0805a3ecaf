import {
  cellsOf,
  costOf,
  EMPTY,
  goalsHold,
  legalSlides,
  motionOf,
  Replay,
  type Arrival,
  type BoardState,
  type Slide as CoreSlide,
} from '../core/puzzle';
import { puzzleOf, type Field } from './fields';
import { coreSlide, publicSlide, type Slide } from './slides';

interface Turn {
  readonly slide: CoreSlide;
  /** The game's count of moves after it. */
  readonly moves: number;
  /** Where the pieces that it moved stood before. */
  readonly before: readonly Arrival[];
}

/** Where each game stands, for `solve`. */
export const STATES = new WeakMap<object, BoardState>();

/** Plays a puzzle by the same rules as the editor. */
export class Game {
  readonly #replay: Replay;
  readonly #turns: Turn[] = [];

  /** Throws if the field is not a puzzle, or has an error outside its tests. */
  constructor(field: Field) {
    this.#replay = new Replay(puzzleOf(field));
    STATES.set(this, this.#replay);
  }

  /** Whether all goals hold. A puzzle with no goal is never solved. */
  get solved(): boolean {
    return goalsHold(this.#replay);
  }

  /** The moves so far, as the puzzle's `count=` counts them. */
  get moves(): number {
    return this.#turns.at(-1)?.moves ?? 0;
  }

  /** For each piece, the cells that it covers now: none if it is gone. */
  get pieces(): number[][] {
    const { puzzle, position } = this.#replay;
    return puzzle.pieces.map((_, piece) => cellsOf(puzzle, position, piece));
  }

  /** The index of the piece that covers a cell now, if any does. */
  pieceAt(cell: number): number | undefined {
    const piece = this.#replay.occupancy[cell] as number | undefined;
    return piece === EMPTY ? undefined : piece;
  }

  /** Makes a slide in full, or returns false if it is blocked. `piece` may also be a name. */
  slide(slide: Slide<number | string>): boolean {
    const { puzzle, position } = this.#replay;
    const made = coreSlide(puzzle, slide);
    const motion = motionOf(this.#replay, made);
    if (motion.blocked) return false;
    this.#turns.push({
      slide: made,
      moves: this.moves + costOf(puzzle.count, made, motion, this.#turns.at(-1)?.slide),
      before: motion.arrivals.map(({ piece }) => ({ piece, anchor: position[piece] })),
    });
    this.#replay.place(motion.arrivals);
    return true;
  }

  /** Undoes the last slide, or returns false if there is none. */
  undo(): boolean {
    const turn = this.#turns.pop();
    if (turn) this.#replay.place(turn.before);
    return turn !== undefined;
  }

  /** Every slide that is not blocked now. */
  legalSlides(): Slide[] {
    return Array.from(legalSlides(this.#replay.puzzle, this.#replay.position), publicSlide);
  }
}
