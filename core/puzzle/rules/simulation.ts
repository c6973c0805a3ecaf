import { floorCatching } from '../mechanics';
import { piecesInMatches } from '../mechanics/matches';
import { strideOf } from '../board';
import { GONE, type Direction } from '../puzzle';
import type { RemovalCause, Obstacle } from '../collisions';
import { placePieces, type Arrival, type BoardState } from '../state';

export interface Blocked {
  readonly blocked: true;
  /** The number of steps taken before the obstacle. */
  readonly steps: number;
  /** Undefined if there is nothing to slide: a shift on a wall, or a tilt with no pieces. */
  readonly obstacle: Obstacle | undefined;
}

export interface Moved {
  readonly blocked: false;
  readonly arrivals: readonly Arrival[];
  /** The slide's duration in steps. */
  readonly steps: number;
  /** The number of steps that pushed something. */
  readonly pushes: number;
}

/** Something that happens to a piece, standing on `anchor`, `at` steps into a slide. */
export type SlideEvent = {
  readonly piece: number;
  readonly anchor: number;
  readonly at: number;
} & ({ readonly kind: 'move'; readonly cells: number } | { readonly kind: RemovalCause });

/**
 * Plays one slide by changing a state in place, and logs the changes so that `undo` can revert
 * them.
 */
export class Simulation {
  /** The slide's duration so far. */
  steps = 0;
  pushes = 0;
  private readonly log: Arrival[] = [];
  /** How much of the log has been checked for matches. Undefined before the first check. */
  private cleared: number | undefined;
  private removals: Map<number, Obstacle> | undefined;

  constructor(
    readonly state: BoardState,
    readonly direction: Direction,
    private readonly onEvent?: (event: SlideEvent) => void,
  ) {}

  /** Whether matches are cleared after every step, and not only after the slide. */
  get clearsEachStep(): boolean {
    const { clear, count } = this.state.puzzle;
    return clear !== undefined && count === 'cells';
  }

  isGone(piece: number): boolean {
    return this.state.position[piece] === GONE;
  }

  /** Moves pieces forward together by a number of steps. Those that end over holes fall. */
  advance(pieces: readonly number[], steps: number): void {
    const { puzzle, position } = this.state;
    const distance = steps * strideOf(puzzle.board, this.direction);
    const arrivals = pieces.map((piece) => ({ piece, anchor: position[piece] + distance }));
    this.carry(arrivals, () => steps);
    this.steps += steps;
    for (const { piece, anchor } of arrivals) {
      const floor = floorCatching(puzzle.board, puzzle.pieces[piece], anchor);
      if (floor?.effect === 'fall') this.remove(piece, 'fall');
    }
  }

  /** Puts pieces at their destinations. `cellsOf` returns how far each travels, for the trace. */
  carry(arrivals: readonly Arrival[], cellsOf: (piece: number) => number): void {
    for (const { piece } of arrivals) {
      const anchor = this.state.position[piece];
      this.log.push({ piece, anchor });
      this.onEvent?.({ kind: 'move', piece, anchor, at: this.steps, cells: cellsOf(piece) });
    }
    placePieces(this.state, arrivals);
  }

  remove(piece: number, cause: RemovalCause): void {
    const anchor = this.state.position[piece];
    const cell = anchor + this.state.puzzle.pieces[piece].offsets[0];
    this.log.push({ piece, anchor });
    (this.removals ??= new Map()).set(piece, { by: cause, cell, side: this.direction });
    this.onEvent?.({ kind: cause, piece, anchor, at: this.steps });
    placePieces(this.state, [{ piece, anchor: GONE }]);
  }

  /** Removes the matches that `clear=` applies to, and returns whether there were any. */
  clearMatches(): boolean {
    const { puzzle, position, occupancy, matchedAtFirst } = this.state;
    if (puzzle.clear === undefined) return false;
    const moved = this.log.slice(this.cleared).map(({ piece }) => piece);
    const candidates = this.cleared === undefined ? [...matchedAtFirst, ...moved] : moved;
    const anchors = candidates.map((piece) => position[piece]);
    const matched = piecesInMatches(puzzle, occupancy, anchors, puzzle.clear);
    for (const piece of matched) this.remove(piece, 'clear');
    this.cleared = this.log.length;
    return matched.length > 0;
  }

  blockedBy(obstacle: Obstacle | undefined): Blocked {
    return { blocked: true, steps: this.steps, obstacle };
  }

  /** Blocks a slide whose piece was removed, during this slide or an earlier one. */
  blockedByRemovalOf(piece: number): Blocked {
    return this.blockedBy(
      this.removals?.get(piece) ?? { by: 'gone', cell: 0, side: this.direction },
    );
  }

  /** Restores the state, and returns where the pieces that moved had ended up. */
  undo(): Arrival[] {
    if (this.log.length === 0) return [];
    const firsts = new Map<number, Arrival>();
    for (const origin of this.log) if (!firsts.has(origin.piece)) firsts.set(origin.piece, origin);
    const origins = [...firsts.values()];
    const arrivals = origins.map(({ piece }) => ({ piece, anchor: this.state.position[piece] }));
    placePieces(this.state, origins);
    return arrivals;
  }
}
