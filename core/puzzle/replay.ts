import type { Occupancy } from './occupancy';
import type { Position, Puzzle, Slide } from './puzzle';
import { motionOf, type Motion } from './rules';
import { placePieces, stateOf, type Arrival, type BoardState } from './state';

/**
 * Plays slides by updating one state in place, so that a slide's cost does not depend on the
 * board's size.
 */
export class Replay implements BoardState {
  readonly position: Position;
  readonly occupancy: Occupancy;
  readonly matchedAtFirst: readonly number[];

  constructor(
    readonly puzzle: Puzzle,
    from: Position = puzzle.start,
  ) {
    const state = stateOf(puzzle, from.slice());
    this.position = state.position;
    this.occupancy = state.occupancy;
    this.matchedAtFirst = state.matchedAtFirst;
  }

  /** Plays a slide. A blocked slide changes nothing. */
  play(slide: Slide): Motion {
    const motion = motionOf(this, slide);
    if (!motion.blocked) this.place(motion.arrivals);
    return motion;
  }

  /** Puts pieces at earlier positions without checking the rules, for undo and redo. */
  place(arrivals: readonly Arrival[]): void {
    placePieces(this, arrivals);
  }
}
