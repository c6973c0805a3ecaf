import type { Budget } from '../budget';
import type { Lineup } from '../lineup';
import type { Packing } from '../packing';
import type { TraceableMoves } from './moves';
import { PieceMoves, suitsPieceMoves } from './piece-moves';
import { PushMoves, suitsPushMoves } from './push-moves';
import { RuleMoves } from './rule-moves';
import { ShiftMoves, suitsShiftMoves } from './shift-moves';
import { suitsTiltMoves, TiltMoves } from './tilt-moves';

/** Each names the rules and mechanics that it knows, so a new one is left to the rules themselves. */
const FAST_MOVES = [
  { suits: suitsPieceMoves, Moves: PieceMoves },
  { suits: suitsTiltMoves, Moves: TiltMoves },
  { suits: suitsShiftMoves, Moves: ShiftMoves },
  { suits: suitsPushMoves, Moves: PushMoves },
];

export function movesFor(lineup: Lineup, packing: Packing, budget: Budget): TraceableMoves {
  const Moves = FAST_MOVES.find(({ suits }) => suits(lineup))?.Moves ?? RuleMoves;
  return new Moves(lineup, packing, budget);
}
