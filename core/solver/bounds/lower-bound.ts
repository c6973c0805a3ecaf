import { piecesCalled } from '../../puzzle';
import type { Anchors, Lineup } from '../lineup';
import { PushBound } from '../pushing/push-bound';
import { warehouseOf } from '../pushing/warehouse';
import type { SearchSpace } from '../space';
import type { Search } from '../verdict';
import { UNREACHABLE, type Bound } from './bound';
import { demandsByLabel, demandsOnAnyPiece } from './demands';
import { distanceBounds } from './distance-bound';
import { patternTable } from './pattern-table';
import { patternsOf } from './patterns';

/** Builds the strongest lower bound that is available for this board and its goals. */
export function* lowerBoundOf({ lineup, budget }: SearchSpace): Search<Bound> {
  if (!lineup.traits.stepwise) return { movesFrom: () => 0 };
  const { patterns, rest } = patternsOf(lineup, demandsByLabel(lineup));
  const byLabel = yield* distanceBounds(lineup, rest, budget);
  for (const tiles of patterns) byLabel.push(yield* patternTable(lineup, tiles, budget));
  const demands = demandsOnAnyPiece(lineup);
  const byAnyPiece = demands.length > 0 ? yield* distanceBounds(lineup, demands, budget) : [];

  const rivals = [sumOf(byLabel), sumOf(byAnyPiece), ...lossBounds(lineup)];
  const warehouse = warehouseOf(lineup);
  if (warehouse) {
    const pushes = new PushBound(warehouse, budget);
    rivals.push(lineup.puzzle.count === 'slides' ? onlyDeadEnds(pushes) : pushes);
  }
  return {
    movesFrom(anchors) {
      let most = 0;
      for (let i = 0; i < rivals.length; i++) most = Math.max(most, rivals[i].movesFrom(anchors));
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
function lossBounds({ puzzle, slots, gone }: Lineup): Bound[] {
  const kept = puzzle.goals.flatMap((goal) =>
    goal.form === 'kept' ? piecesCalled(puzzle, goal.label) : [],
  );
  const isLost = (anchors: Anchors): boolean =>
    kept.some((piece) => anchors[slots[piece]] === gone);
  return kept.length > 0 ? [{ movesFrom: (anchors) => (isLost(anchors) ? UNREACHABLE : 0) }] : [];
}

/** Uses a bound only to detect dead ends, because it counts something other than moves. */
function onlyDeadEnds(bound: Bound): Bound {
  return { movesFrom: (anchors) => (bound.movesFrom(anchors) < UNREACHABLE ? 0 : UNREACHABLE) };
}
