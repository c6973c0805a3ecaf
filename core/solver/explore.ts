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
import { FULL, NO_PARENT, type PositionStore } from './store';
import type { Analysis, Limit, Search } from './verdict';

/** What `movesAt` returns for a position that cannot be solved. */
export const DEAD_END = -1;

/** All reachable positions, numbered from 0, which is the start. */
export interface PositionGraph {
  readonly outcome: 'complete';
  readonly size: number;
  /** The number of unsolvable positions. Without a goal, that is all of them. */
  readonly deadEnds: number;
  /** The solvable position that needs the most moves, if there is one. */
  readonly hardest: number | undefined;
  /** Returns a position. Interchangeable pieces may have swapped places in it. */
  positionAt(index: number): Position;
  /** Returns the fewest moves that solve a position, or DEAD_END. */
  movesAt(index: number): number;
}

/** The result when the limit is reached. There are at least `size` positions. */
export interface UnfinishedGraph {
  readonly outcome: 'limit';
  readonly size: number;
}

/** A graph, with the data needed to follow its moves. */
export interface StoredGraph extends PositionGraph {
  readonly space: SearchSpace;
  readonly store: PositionStore;
}

/**
 * Finds all positions reachable from the start and `otherStarts`, then searches back from the
 * solved ones.
 */
export const explore: (
  ...parameters: Parameters<typeof exploreIntoStore>
) => Search<PositionGraph | UnfinishedGraph> = exploreIntoStore;

export function* exploreIntoStore(
  puzzle: Puzzle,
  limit: Limit,
  otherStarts: readonly Position[] = [],
): Search<StoredGraph | UnfinishedGraph> {
  const space = forSearching(spaceOf(puzzle, 'positions', limit));
  const { pieceSlots, packer, budget } = space;
  const store = hasFreeMoves(space) ? storeForFreeMoves(space) : storeWithStart(space);
  for (const position of otherStarts) {
    if (store.mustGrow) yield* store.grow();
    const added = store.add(keyOf(space, pieceSlots.anchorsOf(position)), 0);
    if (added === FULL) return { outcome: 'limit', size: store.size };
  }
  const search = hasFreeMoves(space) ? searchWithFreeMoves : searchBreadthFirst;
  // The backward search visits all moves up to three more times, so half of the work is kept for
  // it.
  const ending = yield* search(space, store, { stopsAtGoal: false, work: budget.work / 2 });
  const solvable = ending === 'exhausted' ? yield* walkBack(space, store) : undefined;
  if (!solvable) return { outcome: 'limit', size: store.size };

  const anchors = new Int32Array(pieceSlots.size);
  return {
    outcome: 'complete',
    size: store.size,
    deadEnds: store.size - solvable.length,
    hardest: solvable.at(-1),
    positionAt(index) {
      packer.unpack(store.records, index * store.stride, anchors);
      return pieceSlots.positionOf(anchors);
    },
    movesAt: (index) => store.depthOf(index) + DEAD_END,
    space,
    store,
  };
}

/**
 * Returns the solvable positions, sorted by moves to solve. The depths from the start are no longer
 * needed, so each is overwritten with those moves plus one, or 0 for a dead end.
 */
function* walkBack(space: SearchSpace, store: PositionStore): Search<Int32Array | undefined> {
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
    // Free moves add to this layer during the loop.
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
