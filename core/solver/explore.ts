import type { Position, Puzzle } from '../puzzle';
import { DONE } from './moves/moves';
import { predecessorsIn, type Neighbours } from './neighbours';
import { searchBreadthFirst } from './searches/breadth-first';
import { searchWithFreeMoves, storeForFreeMoves } from './searches/free-moves';
import {
  forSearching,
  hasFreeMoves,
  keyOf,
  spaceOf,
  storeWithStart,
  type SearchSpace,
} from './space';
import { FULL, NO_PARENT, type Store } from './store';
import type { Limit, Search } from './verdict';

/** What `movesAt` answers for a position that cannot be solved. */
export const DEAD_END = -1;

/** All positions that can be reached, numbered from the start, which is 0. */
export interface PositionGraph {
  readonly outcome: 'complete';
  readonly size: number;
  /** How many of them cannot be solved. Without a goal that is all of them. */
  readonly deadEnds: number;
  /** The solvable one that needs the most moves, if any is solvable. */
  readonly hardest: number | undefined;
  /** Alike pieces may have traded places in it. */
  positionAt(index: number): Position;
  /** The fewest moves that solve it, or DEAD_END. */
  movesAt(index: number): number;
}

/** There are at least `size` positions. */
export interface UnfinishedGraph {
  readonly outcome: 'limit';
  readonly size: number;
}

/** A graph, with what it takes to follow its moves. */
export interface StoredGraph extends PositionGraph {
  readonly space: SearchSpace;
  readonly store: Store;
}

/** Walks all positions from the start and any others, and then back from the solved ones. */
export const explore: (
  ...parameters: Parameters<typeof exploreIntoStore>
) => Search<PositionGraph | UnfinishedGraph> = exploreIntoStore;

export function* exploreIntoStore(
  puzzle: Puzzle,
  limit: Limit,
  otherStarts: readonly Position[] = [],
): Search<StoredGraph | UnfinishedGraph> {
  const space = forSearching(spaceOf(puzzle, 'positions', limit));
  const { lineup, packing, budget } = space;
  const store = hasFreeMoves(space) ? storeForFreeMoves(space) : storeWithStart(space);
  for (const position of otherStarts) {
    if (store.isCrowded) yield* store.grow();
    const added = store.add(keyOf(space, lineup.anchorsOf(position)), 0);
    if (added === FULL) return { outcome: 'limit', size: store.size };
  }
  const search = hasFreeMoves(space) ? searchWithFreeMoves : searchBreadthFirst;
  // The way back passes over all moves up to three more times.
  const ending = yield* search(space, store, { stopsAtGoal: false, work: budget.work / 2 });
  const solvable = ending === 'exhausted' ? yield* walkBack(space, store) : undefined;
  if (!solvable) return { outcome: 'limit', size: store.size };

  const anchors = new Int32Array(lineup.size);
  return {
    outcome: 'complete',
    size: store.size,
    deadEnds: store.size - solvable.length,
    hardest: solvable.at(-1),
    positionAt(index) {
      packing.unpack(store.records, index * store.stride, anchors);
      return lineup.positionOf(anchors);
    },
    movesAt: (index) => store.depthOf(index) + DEAD_END,
    space,
    store,
  };
}

/**
 * Lists the solvable positions, those that need the fewest moves first. The ways from the start are
 * no longer needed, so each depth in the store becomes those moves plus one, or 0 for a dead end.
 */
function* walkBack(space: SearchSpace, store: Store): Search<Int32Array | undefined> {
  const { goal, budget } = space;
  const queue = new Int32Array(store.size);
  let queued = 0;
  for (let position = 0; position < store.size; position++) {
    const isSolved = goal.isSolved(store.records, position * store.stride);
    store.link(position, NO_PARENT, Number(isSolved));
    if (isSolved) queue[queued++] = position;
    budget.spend(10);
    if (budget.isPauseDue) yield budget.pause(store.size);
  }
  if (queued === 0) return queue.subarray(0, 0);
  const predecessors = yield* predecessorsIn(space, store);
  if (!predecessors) return undefined;

  const enqueueBefore = (position: number, neighbours: Neighbours, isFree: boolean): void => {
    const depth = store.depthOf(position) + (isFree ? 0 : 1);
    neighbours.of(position);
    for (let before = neighbours.next(); before !== DONE; before = neighbours.next()) {
      if (store.depthOf(before) !== 0 || neighbours.isFree !== isFree) continue;
      store.link(before, NO_PARENT, depth);
      queue[queued++] = before;
    }
  };
  for (let layer = 0; layer < queued;) {
    // The layer grows while it is walked.
    for (let at = layer; hasFreeMoves(space) && at < queued; at++) {
      enqueueBefore(queue[at], predecessors, true);
      if (budget.isPauseDue) yield budget.pause(store.size);
    }
    for (const end = queued; layer < end; layer++) {
      enqueueBefore(queue[layer], predecessors, false);
      if (budget.isPauseDue) yield budget.pause(store.size);
    }
  }
  return queue.subarray(0, queued);
}
