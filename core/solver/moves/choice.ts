import type { Budget } from '../budget';
import type { Lineup } from '../lineup';
import type { Packing } from '../packing';
import type { TraceableMoves } from './moves';
import { PieceMoves, suitsPieceMoves } from './piece-moves';
import { PushMoves, suitsPushMoves } from './push-moves';
import { RuleMoves } from './rule-moves';
import { ShiftMoves, suitsShiftMoves } from './shift-moves';
import { suitsTiltMoves, TiltMoves } from './tilt-moves';

/**
 * Each generator lists the rules and mechanics that it implements. Anything else uses `RuleMoves`.
 */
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
