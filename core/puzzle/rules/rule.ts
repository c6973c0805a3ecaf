import type { Trait } from '../mechanics/mechanic';
import type { Count, Direction, Puzzle, Rule, Slide } from '../puzzle';
import type { BoardState } from '../state';
import type { Blocked, Trial } from './trial';

export type SlideOf<Name extends Rule> = Extract<Slide, { rule: Name }>;

/** All that a gesture or a `move` line can say. Each rule takes what it needs. */
export interface SlideParts {
  readonly piece: number;
  readonly cell: number;
  readonly direction: Direction;
  readonly cells: number;
}

/** One value of `slide=`. */
export interface SlideRule<Own extends Slide = Slide> {
  /** What a slide names. */
  readonly subject: 'piece' | 'board' | 'run';
  /** Whether a slide says how far it goes. */
  readonly takesCells: boolean;
  /** What `count=` may be. */
  readonly counts: readonly Count[];
  /** Those of a puzzle with no mechanics. */
  readonly traits: readonly Trait[];
  readonly gesture: 'drag-piece' | 'swipe-piece' | 'swipe-board' | 'drag-run';
  /** Instructions for a pointer or a finger. */
  readonly howToPlay: string;
  /** Added to them on a device with a keyboard. */
  readonly keysToPlay?: string;
  slideOf(parts: SlideParts): Own;
  /** Whether a piece has slides of its own. Without this, all have. */
  canSlide?(puzzle: Puzzle, piece: number): boolean;
  /** Moves the pieces, or says why not. What it has moved by then is put back. */
  make(trial: Trial, slide: Own): Blocked | undefined;
  /** Those that are not blocked. Without this, each piece or the board is tried in each direction. */
  legalSlides?(state: BoardState): Iterable<Own>;
}
