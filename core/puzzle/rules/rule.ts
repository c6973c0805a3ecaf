import type { Trait } from '../mechanics/mechanic';
import type { Count, Direction, Puzzle, Rule, Slide } from '../puzzle';
import type { BoardState } from '../state';
import type { Blocked, Simulation } from './simulation';

export type SlideOf<Name extends Rule> = Extract<Slide, { rule: Name }>;

/**
 * Everything that a gesture or a `move` line can specify. Each rule uses the parts that it needs.
 */
export interface SlideParts {
  readonly piece: number;
  readonly cell: number;
  readonly direction: Direction;
  readonly cells: number;
}

/** One value of `slide=`. */
export interface SlideRule<Own extends Slide = Slide> {
  /** What a slide applies to. */
  readonly subject: 'piece' | 'board' | 'run';
  /** Whether a slide specifies a distance. */
  readonly takesCells: boolean;
  /** The values of `count=` that the rule supports. */
  readonly counts: readonly Count[];
  /** The traits of a puzzle under this rule that uses no mechanics. */
  readonly traits: readonly Trait[];
  readonly gesture: 'drag-piece' | 'swipe-piece' | 'swipe-board' | 'drag-run';
  /** Instructions for a pointer or a finger. */
  readonly howToPlay: string;
  /** Added to them on a device with a keyboard. */
  readonly keysToPlay?: string;
  slideOf(parts: SlideParts): Own;
  /** Whether a piece can be slid directly. By default, every piece can. */
  canSlide?(puzzle: Puzzle, piece: number): boolean;
  /** Moves the pieces, or returns why the slide is blocked. The caller undoes a partial slide. */
  make(simulation: Simulation, slide: Own): Blocked | undefined;
  /** Lists the legal slides. By default, each piece (or the board) is tried in each direction. */
  legalSlides?(state: BoardState): Iterable<Own>;
}
