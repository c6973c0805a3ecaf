import { piecesWithLabel } from '../../puzzle';
import type { Anchors, PieceSlots } from '../piece-slots';
import { PushBound } from '../pushing/push-bound';
import { sokobanOf } from '../pushing/sokoban';
import type { SearchSpace } from '../space';
import type { Search } from '../verdict';
import { UNREACHABLE, type Bound } from './bound';
import { requirementsByLabel, requirementsOnAnyPiece } from './requirements';
import { distanceBounds } from './distance-bound';
import { patternTable } from './pattern-table';
import { patternsOf } from './patterns';

/** Builds the strongest lower bound that is available for this board and its goals. */
export function* lowerBoundOf({ pieceSlots, budget }: SearchSpace): Search<Bound> {
  if (!pieceSlots.traits.stepwise) return { movesFrom: () => 0 };
  const { patterns, rest } = patternsOf(pieceSlots, requirementsByLabel(pieceSlots));
  const byLabel = yield* distanceBounds(pieceSlots, rest, budget);
  for (const tiles of patterns) byLabel.push(yield* patternTable(pieceSlots, tiles, budget));
  const requirements = requirementsOnAnyPiece(pieceSlots);
  const byAnyPiece =
    requirements.length > 0 ? yield* distanceBounds(pieceSlots, requirements, budget) : [];

  const bounds = [sumOf(byLabel), sumOf(byAnyPiece), ...lossBounds(pieceSlots)];
  const sokoban = sokobanOf(pieceSlots);
  if (sokoban) {
    const pushes = new PushBound(sokoban, budget);
    bounds.push(pieceSlots.puzzle.count === 'slides' ? onlyDeadEnds(pushes) : pushes);
  }
  return {
    movesFrom(anchors) {
      let most = 0;
      for (let i = 0; i < bounds.length; i++) most = Math.max(most, bounds[i].movesFrom(anchors));
      return most;
    },
  };
}

/** Adds up bounds. No move may be counted by two of them. */
function sumOf(bounds: readonly Bound[]): Bound {
  return {
    movesFrom(anchors) {
      let sum = 0;
      for (let i = 0; i < bounds.length; i++) sum += bounds[i].movesFrom(anchors);
      return sum;
    },
  };
}

/** A position is unsolvable once a piece that must be kept is gone. */
function lossBounds({ puzzle, slots, gone }: PieceSlots): Bound[] {
  const kept = puzzle.goals.flatMap((goal) =>
    goal.form === 'kept' ? piecesWithLabel(puzzle, goal.label) : [],
  );
  const isLost = (anchors: Anchors): boolean =>
    kept.some((piece) => anchors[slots[piece]] === gone);
  return kept.length > 0 ? [{ movesFrom: (anchors) => (isLost(anchors) ? UNREACHABLE : 0) }] : [];
}

/** Uses a bound only to detect dead ends, because it counts something other than moves. */
function onlyDeadEnds(bound: Bound): Bound {
  return { movesFrom: (anchors) => (bound.movesFrom(anchors) < UNREACHABLE ? 0 : UNREACHABLE) };
}
