import { floorCatching } from '../mechanics';
import { piecesInMatches } from '../mechanics/matches';
import { strideOf } from '../board';
import { GONE, type Direction } from '../puzzle';
import type { Fate, Obstacle } from '../reach';
import { placePieces, type Arrival, type BoardState } from '../state';

export interface Blocked {
  readonly blocked: true;
  /** How many of the slide's steps were free. */
  readonly steps: number;
  /** Undefined if there is nothing to slide: a shift on a wall, or a tilt with no pieces. */
  readonly obstacle: Obstacle | undefined;
}

export interface Moved {
  readonly blocked: false;
  readonly arrivals: readonly Arrival[];
  /** How many steps it lasted. */
  readonly steps: number;
  /** In how many of them something was pushed. */
  readonly pushes: number;
}

/** What befalls a piece that stands on `anchor` when the slide has lasted `at` steps. */
export type SlideEvent = {
  readonly piece: number;
  readonly anchor: number;
  readonly at: number;
} & ({ readonly kind: 'move'; readonly cells: number } | { readonly kind: Fate });

/** One slide as it is being made. It changes the state in place, until `undo` puts all back. */
export class Trial {
  /** How many steps the slide has lasted. */
  steps = 0;
  pushes = 0;
  private readonly log: Arrival[] = [];
  /** How much of the log has been looked at for matches, if that has been done at all. */
  private cleared: number | undefined;
  private losses: Map<number, Obstacle> | undefined;

  constructor(
    readonly state: BoardState,
    readonly direction: Direction,
    private readonly onEvent?: (event: SlideEvent) => void,
  ) {}

  /** Whether matches are looked for after every step, and not only after the slide. */
  get clearsEachStep(): boolean {
    const { clear, count } = this.state.puzzle;
    return clear !== undefined && count === 'cells';
  }

  isGone(piece: number): boolean {
    return this.state.position[piece] === GONE;
  }

  /** Takes pieces so many steps on together. Those that end over holes fall. */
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

  /** Puts pieces where they come to by travelling so many cells each, starting now. */
  carry(arrivals: readonly Arrival[], cellsOf: (piece: number) => number): void {
    for (const { piece } of arrivals) {
      const anchor = this.state.position[piece];
      this.log.push({ piece, anchor });
      this.onEvent?.({ kind: 'move', piece, anchor, at: this.steps, cells: cellsOf(piece) });
    }
    placePieces(this.state, arrivals);
  }

  remove(piece: number, fate: Fate): void {
    const anchor = this.state.position[piece];
    const cell = anchor + this.state.puzzle.pieces[piece].offsets[0];
    this.log.push({ piece, anchor });
    (this.losses ??= new Map()).set(piece, { by: fate, cell, side: this.direction });
    this.onEvent?.({ kind: fate, piece, anchor, at: this.steps });
    placePieces(this.state, [{ piece, anchor: GONE }]);
  }

  /** Takes away what `clear=` asks for, and says whether there was any. */
  clearMatches(): boolean {
    const { puzzle, position, occupancy, matchedAtFirst } = this.state;
    if (puzzle.clear === undefined) return false;
    const moved = this.log.slice(this.cleared).map(({ piece }) => piece);
    const suspects = this.cleared === undefined ? [...matchedAtFirst, ...moved] : moved;
    const anchors = suspects.map((piece) => position[piece]);
    const matched = piecesInMatches(puzzle, occupancy, anchors, puzzle.clear);
    for (const piece of matched) this.remove(piece, 'clear');
    this.cleared = this.log.length;
    return matched.length > 0;
  }

  blockedBy(obstacle: Obstacle | undefined): Blocked {
    return { blocked: true, steps: this.steps, obstacle };
  }

  /** For a slide whose piece is gone, since this slide or an earlier one. */
  blockedByLossOf(piece: number): Blocked {
    return this.blockedBy(this.losses?.get(piece) ?? { by: 'gone', cell: 0, side: this.direction });
  }

  /** Puts every piece back, and says where those that moved had come to. */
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
