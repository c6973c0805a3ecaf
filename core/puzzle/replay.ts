import type { Occupancy } from './occupancy';
import type { Position, Puzzle, Slide } from './puzzle';
import { motionOf, type Motion } from './rules';
import { placePieces, stateOf, type Arrival, type BoardState } from './state';

/** Plays a series of slides in place, so that each costs what it moves, however large the board. */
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

  /** A slide that is blocked changes nothing. */
  play(slide: Slide): Motion {
    const motion = motionOf(this, slide);
    if (!motion.blocked) this.place(motion.arrivals);
    return motion;
  }

  /** Puts pieces where they have stood before, as when a slide is taken back or made again. */
  place(arrivals: readonly Arrival[]): void {
    placePieces(this, arrivals);
  }
}
