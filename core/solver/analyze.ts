import type { Puzzle } from '../puzzle';
import { explore, type PositionGraph, type UnfinishedGraph } from './explore';
import type { Analysis, Limit, Search } from './verdict';

/** Counts all positions and dead ends, and finds the hardest start. */
export function* analyze(puzzle: Puzzle, limit: Limit): Search<Analysis> {
  return analysisOf(yield* explore(puzzle, limit));
}

export function analysisOf(graph: PositionGraph | UnfinishedGraph): Analysis {
  if (graph.outcome === 'limit') return { outcome: 'limit', positions: graph.size };
  const { size: positions, deadEnds, hardest: index } = graph;
  const hardest =
    index === undefined
      ? undefined
      : { position: graph.positionAt(index), moves: graph.movesAt(index) };
  return { outcome: 'complete', positions, deadEnds, hardest };
}
