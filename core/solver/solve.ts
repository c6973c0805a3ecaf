import type { Puzzle } from '../puzzle/puzzle';
import { searchBreadthFirst } from './breadth-first';
import { retrace } from './retrace';
import { spaceOf, storeWithStart } from './space';
import type { Limit, Search, Verdict } from './verdict';

/** To solve from another position, pass `{ ...puzzle, start }`. */
export function* solve(puzzle: Puzzle, limit: Limit): Search<Verdict> {
  const space = spaceOf(puzzle, 'solutions', limit);
  const store = storeWithStart(space);
  if (space.goal.isSolved(store.records, 0)) return { outcome: 'solved', moves: 0, solution: [] };
  const ending = yield* searchBreadthFirst(space, store, { stopsAtGoal: true, work: Infinity });
  if (ending === 'exhausted') return { outcome: 'unsolvable' };
  if (ending === 'limit') return { outcome: 'limit', atLeast: space.budget.atLeast };
  return yield* retrace(space, store, ending);
}
