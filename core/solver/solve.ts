import type { Puzzle } from '../puzzle/puzzle';
import { searchBestFirst } from './best-first';
import { lowerBoundOf } from './bounds/lower-bound';
import { searchBreadthFirst } from './breadth-first';
import { hasWrongParity } from './proofs/parity';
import { asksTooMuch } from './proofs/tally';
import { retrace } from './retrace';
import { spaceOf, storeWithStart, type Ending, type Space } from './space';
import type { Store } from './store';
import type { Limit, Search, Verdict } from './verdict';

/** Most puzzles end within this much work, and never pay for tables. */
const PLAIN_SEARCH_WORK = 60e6;

/** To solve from another position, pass `{ ...puzzle, start }`. */
export function* solve(puzzle: Puzzle, limit: Limit): Search<Verdict> {
  const space = spaceOf(puzzle, 'solutions', limit);
  const store = storeWithStart(space);
  if (space.goal.isSolved(store.records, 0)) return { outcome: 'solved', moves: 0, solution: [] };
  const plan = { stopsAtGoal: true, work: PLAIN_SEARCH_WORK };
  const ending = yield* searchBreadthFirst(space, store, plan);
  return yield* ending === 'limit' ? solveWithBound(space) : verdictOf(space, store, ending);
}

/** Solves a puzzle whose start is not solved. */
export function* solveWithBound(space: Space): Search<Verdict> {
  if (asksTooMuch(space.lineup) || hasWrongParity(space.lineup)) return { outcome: 'unsolvable' };
  const bound = yield* lowerBoundOf(space);
  const store = storeWithStart(space);
  return yield* verdictOf(space, store, yield* searchBestFirst(space, store, bound));
}

function* verdictOf(space: Space, store: Store, ending: Ending): Search<Verdict> {
  if (ending === 'exhausted') return { outcome: 'unsolvable' };
  if (ending === 'limit') return { outcome: 'limit', atLeast: space.budget.atLeast };
  return yield* retrace(space, store, ending);
}
