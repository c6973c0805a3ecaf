import type { Puzzle } from '../puzzle';
import { analysisOf, exploreIntoStore } from './explore';
import { countShortestSolutions } from './rating/shortest-solutions';
import { findSparePieces, type SparePieces } from './rating/spare-pieces';
import { solve } from './solve';
import type { Analysis, Limit, Search, Verdict } from './verdict';

/** What to find out about a puzzle. Each search gets the whole limit. */
export interface StudyRequest {
  readonly puzzle: Puzzle;
  readonly limit: Limit;
  readonly analyze?: boolean;
  readonly rate?: boolean;
}

/** How hard a solvable puzzle is likely to feel. */
export interface Rating extends SparePieces {
  /** Undefined if the limit was reached before all positions were explored. */
  readonly walk: Walked | undefined;
}

interface Walked {
  /** How many shortest solutions there are. Past 2^53 this is rounded. */
  readonly solutions: number;
  /** The share of all positions that cannot be solved, from 0 to 1. */
  readonly deadEndShare: number;
}

export interface Study {
  /** Undefined if the puzzle has no goal. */
  readonly verdict: Verdict | undefined;
  readonly analysis: Analysis | undefined;
  /** Only a puzzle that was solved has one. */
  readonly rating: Rating | undefined;
}

/** Solves a puzzle, and analyses or rates it if that is requested. */
export function* study(request: StudyRequest): Search<Study> {
  const { puzzle, limit } = request;
  const verdict = puzzle.goals.length > 0 ? yield* solve(puzzle, limit) : undefined;
  const solved = request.rate && verdict?.outcome === 'solved' ? verdict : undefined;
  const found =
    request.analyze || solved ? yield* walkAll(request, solved !== undefined) : undefined;
  const pieces = solved && (yield* findSparePieces(puzzle, solved.moves, limit));
  return {
    verdict,
    analysis: request.analyze ? found?.analysis : undefined,
    rating: pieces && { ...pieces, walk: found?.walk },
  };
}

/**
 * Explores all positions once, for both the analysis and the rating, and frees the memory on
 * return.
 */
function* walkAll(
  { puzzle, limit }: StudyRequest,
  rates: boolean,
): Search<{ analysis: Analysis; walk?: Walked }> {
  const graph = yield* exploreIntoStore(puzzle, limit);
  const analysis = analysisOf(graph);
  if (!rates || graph.outcome === 'limit') return { analysis };
  const solutions = yield* countShortestSolutions(graph);
  return { analysis, walk: { solutions, deadEndShare: graph.deadEnds / graph.size } };
}
