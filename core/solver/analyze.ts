import type { Puzzle } from '../puzzle/puzzle';
import { searchBreadthFirst } from './breadth-first';
import { DONE } from './moves/moves';
import { predecessorsIn } from './predecessors';
import { spaceOf, storeWithStart, type Space } from './space';
import type { Store } from './store';
import type { Analysis, Limit, Search } from './verdict';

/** Walks all positions from the start, and then back from the solved ones. */
export function* analyze(puzzle: Puzzle, limit: Limit): Search<Analysis> {
  const space = spaceOf(puzzle, 'positions', limit);
  const store = storeWithStart(space);
  // The way back passes over all moves up to three more times.
  const plan = { stopsAtGoal: false, work: space.budget.work / 2 };
  const ending = yield* searchBreadthFirst(space, store, plan);
  const analysis = ending === 'exhausted' ? yield* walkBack(space, store) : undefined;
  return analysis ?? { outcome: 'limit', positions: store.size };
}

function* walkBack(space: Space, store: Store): Search<Analysis | undefined> {
  const { lineup, packing, goal, budget } = space;
  const positions = store.size;
  const queue = new Int32Array(positions);
  const isSolvable = new Uint8Array(positions);
  let solvable = 0;
  const enqueue = (position: number): void => {
    isSolvable[position] = 1;
    queue[solvable++] = position;
  };

  for (let position = 0; position < positions; position++) {
    if (goal.isSolved(store.records, position * store.stride)) enqueue(position);
    budget.spend(10);
    if (budget.isPauseDue) yield budget.pause(positions);
  }
  if (solvable === 0) {
    return { outcome: 'complete', positions, deadEnds: positions, hardest: undefined };
  }
  const predecessors = yield* predecessorsIn(space, store);
  if (!predecessors) return undefined;

  let moves = 0;
  for (let visited = 0, layerEnd = solvable; visited < solvable; visited++) {
    if (visited === layerEnd) [moves, layerEnd] = [moves + 1, solvable];
    predecessors.of(queue[visited]);
    for (let before = predecessors.next(); before !== DONE; before = predecessors.next()) {
      if (!isSolvable[before]) enqueue(before);
      if (budget.isPauseDue) yield budget.pause(positions);
    }
  }
  const anchors = new Int32Array(lineup.size);
  packing.unpack(store.records, queue[solvable - 1] * store.stride, anchors);
  const hardest = { position: lineup.positionOf(anchors), moves };
  return { outcome: 'complete', positions, deadEnds: positions - solvable, hardest };
}
