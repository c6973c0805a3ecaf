import type { Puzzle } from '../puzzle';
import { analyze } from './analyze';
import { solve } from './solve';
import type { Analysis, Limit, Search, Verdict } from './verdict';

/** What is asked about a puzzle. Each search has the whole limit to itself. */
export interface StudyRequest {
  readonly puzzle: Puzzle;
  readonly limit: Limit;
  readonly analyze?: boolean;
}

export interface Study {
  /** Undefined if the puzzle has no goal. */
  readonly verdict: Verdict | undefined;
  readonly analysis: Analysis | undefined;
}

/** Solves a puzzle, and finds out whatever else is asked. */
export function* study(request: StudyRequest): Search<Study> {
  const { puzzle, limit } = request;
  const verdict = puzzle.goals.length > 0 ? yield* solve(puzzle, limit) : undefined;
  const analysis = request.analyze ? yield* analyze(puzzle, limit) : undefined;
  return { verdict, analysis };
}
