import type { Anchors } from '../lineup';
import type { Space } from '../space';
import type { Search } from '../verdict';
import type { Bound } from './bound';
import { demandsByLabel, demandsOnAnyPiece } from './demands';
import { distanceBounds } from './distance-bound';
import { patternTable } from './pattern-table';
import { patternsOf } from './patterns';

/** The strongest bound that the board and its goals give. */
export function* lowerBoundOf({ lineup, budget }: Space): Search<Bound> {
  const { patterns, rest } = patternsOf(lineup, demandsByLabel(lineup));
  const byLabel = yield* distanceBounds(lineup, rest, budget);
  for (const tiles of patterns) byLabel.push(yield* patternTable(lineup, tiles, budget));
  const demands = demandsOnAnyPiece(lineup);
  const byAnyPiece = demands.length > 0 ? yield* distanceBounds(lineup, demands, budget) : [];
  return {
    movesFrom: (anchors) => Math.max(sumOf(byLabel, anchors), sumOf(byAnyPiece, anchors)),
  };
}

/** No move may be counted by two of the bounds. */
function sumOf(bounds: readonly Bound[], anchors: Anchors): number {
  let sum = 0;
  for (let i = 0; i < bounds.length; i++) sum += bounds[i].movesFrom(anchors);
  return sum;
}
