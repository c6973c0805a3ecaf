import { movesFor } from '../moves/choice';
import { DONE, type Moves } from '../moves/moves';
import { storeWithStart, type Ending, type SearchSpace } from '../space';
import { FULL, type PositionStore } from '../store';
import type { Search } from '../verdict';
import type { Plan } from './breadth-first';

/** The limit counts positions joined by free steps as one, so only memory limits this store. */
export function storeForFreeMoves(space: SearchSpace): PositionStore {
  return storeWithStart(space, space.pieceSlots.start, space.budget.storable);
}

/**
 * A breadth-first search in which some steps are free. Each new position is followed at once by all
 * that free steps reach from it, so the store stays sorted by depth.
 */
export function* searchWithFreeMoves(
  space: SearchSpace,
  store: PositionStore,
  plan: Plan,
): Search<Ending> {
  const { pieceSlots, packer, budget, goal } = space;
  const freeMoves = movesFor(pieceSlots, packer, budget);
  let regions = 1;

  /**
   * Adds the positions that `moves` reaches from `parent`, and those that free steps reach from
   * them.
   */
  function* expand(moves: Moves, parent: number): Search<Ending | undefined> {
    const isFree = moves === freeMoves;
    moves.from(store.records, parent * store.stride);
    for (;;) {
      if (store.mustGrow) yield* store.grow();
      if (budget.isPauseDue) yield budget.pause(regions);
      if (budget.spent >= plan.work) return 'limit';
      const at = moves.next();
      if (at === DONE) return undefined;
      if (moves.isFree !== isFree) continue;
      budget.spend(100 + store.work);
      const known = store.size;
      const position = store.add(moves.keys, at);
      if (position === FULL) return 'limit';
      if (position < known) continue;
      if (!isFree && ++regions > budget.positions) return 'limit';
      store.link(position, parent, store.depthOf(parent) + (isFree ? 0 : 1));
      if (plan.stopsAtGoal && goal.isSolved(moves.keys, at)) return position;
      const ending = isFree ? undefined : yield* flood(position);
      if (ending !== undefined) return ending;
    }
  }

  function* flood(first: number): Search<Ending | undefined> {
    for (let position = first; position < store.size; position++) {
      const ending = yield* expand(freeMoves, position);
      if (ending !== undefined) return ending;
    }
    return undefined;
  }

  let ending = yield* flood(0);
  for (let position = 0; ending === undefined && position < store.size; position++) {
    if (plan.stopsAtGoal) budget.prove(store.depthOf(position) + 1);
    ending = yield* expand(space.moves, position);
  }
  return ending ?? 'exhausted';
}
