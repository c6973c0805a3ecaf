import { EMPTY, occupancyOf, type Occupancy } from './occupancy';
import type { Position, Puzzle, Slide } from './puzzle';
import type { Standing } from './reach';
import { motionOf, type Arrival, type Motion } from './rules';

/** Plays a series of slides in place, so that each costs what it moves, however large the board. */
export class Replay implements Standing {
  readonly position: Position;
  readonly occupancy: Occupancy;

  constructor(
    readonly puzzle: Puzzle,
    from: Position = puzzle.start,
  ) {
    this.position = from.slice();
    this.occupancy = occupancyOf(puzzle, from);
  }

  /** A slide that is blocked changes nothing. */
  play(slide: Slide): Motion {
    const motion = motionOf(this, slide);
    if (!motion.blocked) this.place(motion.arrivals);
    return motion;
  }

  /** Puts pieces somewhere without asking the rules, as when a slide is taken back. */
  place(arrivals: readonly Arrival[]): void {
    for (const { piece } of arrivals) this.cover(piece, EMPTY);
    for (const { piece, anchor } of arrivals) {
      this.position[piece] = anchor;
      this.cover(piece, piece);
    }
  }

  private cover(piece: number, occupant: number): void {
    const anchor = this.position[piece];
    for (const offset of this.puzzle.pieces[piece].offsets) {
      this.occupancy[anchor + offset] = occupant;
    }
  }
}
