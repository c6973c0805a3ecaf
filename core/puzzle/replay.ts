import type { Occupancy } from './occupancy';
import type { Position, Puzzle, Slide } from './puzzle';
import { motionOf, type Motion } from './rules';
import { placePieces, standingOf, type Arrival, type Standing } from './standing';

/** Plays a series of slides in place, so that each costs what it moves, however large the board. */
export class Replay implements Standing {
  readonly position: Position;
  readonly occupancy: Occupancy;
  readonly matchedAtFirst: readonly number[];

  constructor(
    readonly puzzle: Puzzle,
    from: Position = puzzle.start,
  ) {
    const standing = standingOf(puzzle, from.slice());
    this.position = standing.position;
    this.occupancy = standing.occupancy;
    this.matchedAtFirst = standing.matchedAtFirst;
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
