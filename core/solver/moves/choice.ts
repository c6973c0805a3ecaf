import type { Budget } from '../budget';
import type { PieceSlots } from '../piece-slots';
import type { KeyPacker } from '../key-packer';
import type { TraceableMoves } from './moves';
import { PieceMoves, canUsePieceMoves } from './piece-moves';
import { PushMoves, canUsePushMoves } from './push-moves';
import { RuleMoves } from './rule-moves';
import { ShiftMoves, canUseShiftMoves } from './shift-moves';
import { canUseTiltMoves, TiltMoves } from './tilt-moves';

/**
 * Each generator lists the rules and mechanics that it implements. Anything else uses `RuleMoves`.
 */
const FAST_MOVES = [
  { canUse: canUsePieceMoves, Moves: PieceMoves },
  { canUse: canUseTiltMoves, Moves: TiltMoves },
  { canUse: canUseShiftMoves, Moves: ShiftMoves },
  { canUse: canUsePushMoves, Moves: PushMoves },
];

export function movesFor(
  pieceSlots: PieceSlots,
  packer: KeyPacker,
  budget: Budget,
): TraceableMoves {
  const Moves = FAST_MOVES.find(({ canUse }) => canUse(pieceSlots))?.Moves ?? RuleMoves;
  return new Moves(pieceSlots, packer, budget);
}
