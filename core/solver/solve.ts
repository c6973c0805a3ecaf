import type { Puzzle } from '../puzzle';
import { UNREACHABLE } from './bounds/bound';
import { lowerBoundOf } from './bounds/lower-bound';
import type { Anchors } from './piece-slots';
import { hasWrongParity } from './proofs/parity';
import { failsCounting } from './proofs/counting';
import { searchPushes } from './pushing/search';
import { sokobanOf } from './pushing/sokoban';
import { retrace, retraceSlots } from './retrace';
import { searchBestFirst } from './searches/best-first';
import { searchBreadthFirst } from './searches/breadth-first';
import { searchWithFreeMoves, storeForFreeMoves } from './searches/free-moves';
import { searchSmallBoard, smallBoardKeysOf } from './small-board/small-board-search';
import {
  forSearching,
  hasFreeMoves,
  keyOf,
  pathTo,
  spaceOf,
  storeWithStart,
  type Path,
  type Space,
} from './space';
import { searchByDeepening } from './tiles/deepening';
import { anchorsAlong, tileBoardOf } from './tiles/tile-board';
import type { Limit, Search, Verdict } from './verdict';

/** Most puzzles are solved within this much work, and never need the tables of a lower bound. */
const OPENING_WORK = 60e6;

/** Finds a shortest solution. To solve from another position, pass `{ ...puzzle, start }`. */
export function* solve(puzzle: Puzzle, limit: Limit): Search<Verdict> {
  const space = spaceOf(puzzle, 'solutions', limit);
  const { pieceSlots, goal } = space;
  if (goal.isSolved(keyOf(space, pieceSlots.start), 0))
    return { outcome: 'solved', moves: 0, solution: [] };
  if (hasFreeMoves(space)) return yield* solveByPushes(space);

  const tiles = tileBoardOf(pieceSlots);
  if (tiles) {
    if (isProvedUnsolvable(space)) return { outcome: 'unsolvable' };
    const gaps = yield* searchByDeepening(tiles, space.budget);
    return yield* verdictAlong(space, gaps === 'limit' ? gaps : anchorsAlong(pieceSlots, gaps));
  }
  const verdict = yield* open(space);
  return verdict.outcome === 'limit' ? yield* solveWithBound(space) : verdict;
}

/** Tries a short breadth-first search. */
function* open(space: Space): Search<Verdict> {
  const { pieceSlots, budget } = space;
  const keys = smallBoardKeysOf(pieceSlots);
  if (keys) return yield* verdictAlong(space, yield* searchSmallBoard(pieceSlots, keys, budget));
  const store = storeWithStart(space);
  const plan = { stopsAtGoal: true, work: budget.spent + OPENING_WORK };
  const ending = yield* searchBreadthFirst(forSearching(space), store, plan);
  return yield* verdictOf(space, pathTo(store, ending));
}

/** Solves a puzzle that has no free moves, and whose start is not solved. */
export function* solveWithBound(space: Space): Search<Verdict> {
  if (isProvedUnsolvable(space)) return { outcome: 'unsolvable' };
  if (space.budget.isExhausted) return yield* verdictOf(space, 'limit');
  const bound = yield* lowerBoundOf(space);
  const store = storeWithStart(space);
  const ending = yield* searchBestFirst(forSearching(space), store, bound);
  return yield* verdictOf(space, pathTo(store, ending));
}

function* solveByPushes(space: Space): Search<Verdict> {
  const { pieceSlots, budget } = space;
  if (isProvedUnsolvable(space)) return { outcome: 'unsolvable' };
  const sokoban = sokobanOf(pieceSlots);
  if (sokoban) return yield* searchPushes(space, sokoban);

  // The bound counts steps, which may be free here, so it is used only to detect an unreachable
  // goal.
  const bound = yield* lowerBoundOf(space);
  if (bound.movesFrom(pieceSlots.start) >= UNREACHABLE) return { outcome: 'unsolvable' };
  const store = storeForFreeMoves(space);
  const ending = yield* searchWithFreeMoves(space, store, { stopsAtGoal: true, work: budget.work });
  return yield* verdictOf(space, pathTo(store, ending));
}

function isProvedUnsolvable({ pieceSlots, budget }: Space): boolean {
  budget.spend(5000 * pieceSlots.area);
  return pieceSlots.traits.stepwise && (failsCounting(pieceSlots) || hasWrongParity(pieceSlots));
}

function* verdictOf(space: Space, path: Path): Search<Verdict> {
  if (path === 'exhausted') return { outcome: 'unsolvable' };
  if (path === 'limit') return { outcome: 'limit', atLeast: space.budget.atLeast };
  return yield* retrace(space, path);
}

/** Like `verdictOf`, for a path on which every piece keeps its slot. */
function* verdictAlong(space: Space, path: Anchors[] | 'exhausted' | 'limit'): Search<Verdict> {
  return yield* typeof path === 'string' ? verdictOf(space, path) : retraceSlots(space, path);
}
