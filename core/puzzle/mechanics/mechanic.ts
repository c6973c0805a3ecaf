import type { FloorStatement } from '../../syntax';
import type { CellSide } from '../board';
import type { Board, Piece, Puzzle, Rule } from '../puzzle';

/** Properties of a puzzle that the solver's shortcuts rely on. */
export interface Traits {
  /** Every slide can be undone by a slide of the same cost. */
  readonly reversible: boolean;
  /** A slide moves only the piece that it names. */
  readonly onePiece: boolean;
  /** No piece is ever removed from the board. */
  readonly keepsPieces: boolean;
  /** Pieces move only in the slide's direction, cell by cell, or around their run under `shift`. */
  readonly stepwise: boolean;
  /** A position and its left-to-right mirror image need the same number of moves. */
  readonly symmetric: boolean;
}

export type Trait = keyof Traits;

/** A feature that a puzzle may have beyond walls, fences and one-cell pieces. */
export interface Mechanic {
  /** What messages call it: a plural such as `holes`, or an option such as `axis=`. */
  readonly title: string;
  /** The values of `slide=` that support it. It is an error under any other. */
  readonly rules: readonly Rule[];
  /** The traits that it preserves. A puzzle that uses it loses all others. */
  readonly keeps: readonly Trait[];
  /** Whether it can stop or remove a piece part of the way through a tilt. */
  readonly interruptsTilts: boolean;
  /** Whether it compares colour codes, so that the solver must tell pieces apart by code. */
  readonly comparesCodes: boolean;
  isIn(puzzle: Puzzle): boolean;
  /** Its keys in the JSON export of a puzzle that uses it. */
  toData?(puzzle: Puzzle): Record<string, unknown>;
  /** Its statements in a generated level. `doors` is needed because a board keeps only their effect. */
  toStatements?(puzzle: Puzzle, doors: readonly CellSide[]): string[];
  readonly floor?: Floor;
}

/** A kind of floor cell, written as `NAME X Y [WIDTH HEIGHT]`. */
export interface Floor {
  readonly name: FloorStatement['kind'];
  /** Its number in `Board.floor`. Saved games are keyed by the board, so it must never change. */
  readonly value: number;
  /** What happens to a piece that it catches: the piece is removed, or its slide ends. */
  readonly effect: 'fall' | 'stop';
  /** Whether it catches a piece that has just stepped to `anchor`. */
  catches(board: Board, piece: Piece, anchor: number): boolean;
  /** The text of its hover. */
  readonly description: string;
  /** How it is drawn: as a pit, or as a tinted cell with an SVG path stroked on it, in cell units. */
  readonly look: 'pit' | { readonly color: string; readonly pattern: string };
  /** Its tool in Design mode: a shortcut key, and SVG shapes for an icon of 16 by 16. */
  readonly tool: { readonly key: string; readonly icon: string };
}
