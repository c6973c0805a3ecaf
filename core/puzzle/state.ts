import { piecesInMatches } from './mechanics/matches';
import { EMPTY, occupancyOf, type Occupancy } from './occupancy';
import { GONE, type Position, type Puzzle } from './puzzle';

/** A position, with the occupancy that goes with it. */
export interface BoardState {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly occupancy: Occupancy;
  /**
   * The pieces that were already in a `clear=` match at the start. No slide leaves a match behind,
   * so any other match contains a piece that has just moved.
   */
  readonly matchedAtFirst: readonly number[];
}

/** Where one piece is after a slide. */
export interface Arrival {
  readonly piece: number;
  /** GONE if it is off the board. */
  readonly anchor: number;
}

export function stateOf(puzzle: Puzzle, position: Position): BoardState {
  const occupancy = occupancyOf(puzzle, position);
  const matchedAtFirst = puzzle.clear
    ? piecesInMatches(puzzle, occupancy, position, puzzle.clear)
    : [];
  return { puzzle, position, occupancy, matchedAtFirst };
}

/** Moves pieces in a state, in place, without checking the rules. */
export function placePieces(state: BoardState, arrivals: readonly Arrival[]): void {
  for (const { piece } of arrivals) cover(state, piece, EMPTY);
  for (const { piece, anchor } of arrivals) {
    state.position[piece] = anchor;
    cover(state, piece, piece);
  }
}

function cover({ puzzle, position, occupancy }: BoardState, piece: number, occupant: number): void {
  const anchor = position[piece];
  if (anchor === GONE) return;
  for (const offset of puzzle.pieces[piece].offsets) occupancy[anchor + offset] = occupant;
}
