import { Mirror } from '../mirror';
import { DONE } from '../moves/moves';
import type { Ending, SearchSpace } from '../space';
import { ABSENT, FULL, type PositionStore } from '../store';
import type { Search } from '../verdict';

export interface Plan {
  /** If false, the search finds all positions, including mirror images. */
  readonly stopsAtGoal: boolean;
  /** The search gives up after this much work, even if the budget has more. */
  readonly work: number;
}

/** Adds positions to a store in the order of their depth, so that the store is its own queue. */
export function* searchBreadthFirst(
  space: SearchSpace,
  store: PositionStore,
  plan: Plan,
): Search<Ending> {
  const { budget } = space;
  const walk = new Walk(space, store, plan.stopsAtGoal);
  for (;;) {
    if (store.mustGrow) yield* store.grow();
    const ending = walk.advance();
    if (plan.stopsAtGoal) budget.prove(walk.depth);
    if (ending !== undefined) return ending;
    if (budget.isPauseDue) yield budget.pause(store.size);
    if (budget.isExhausted || budget.spent >= plan.work) return 'limit';
  }
}

/** The inner loop. It is kept out of the generator, because V8 optimises generators less well. */
class Walk {
  /** The depth of the positions that are being added. */
  depth = 1;
  private parent = 0;
  private readonly mirror: Mirror | undefined;

  constructor(
    private readonly space: SearchSpace,
    private readonly store: PositionStore,
    private readonly stopsAtGoal: boolean,
  ) {
    if (stopsAtGoal && space.pieceSlots.traits.symmetric) this.mirror = new Mirror(space);
    space.moves.from(store.records, 0);
  }

  /** Searches until the end, or until it is time to pause or to grow the store. */
  advance(): Ending | undefined {
    const { store } = this;
    const { moves, goal, budget } = this.space;
    const { keys } = moves;
    const { work } = store;
    while (!budget.isPauseDue) {
      const at = moves.next();
      if (at === DONE) {
        do this.parent++;
        while (this.parent < store.size && this.isMirrorOfEarlier(this.parent));
        if (this.parent === store.size) return 'exhausted';
        this.depth = store.depthOf(this.parent) + 1;
        moves.from(store.records, this.parent * store.stride);
        continue;
      }
      budget.spend(work);
      const known = store.size;
      const position = store.add(keys, at);
      if (position === FULL) return 'limit';
      if (position < known) continue;
      store.link(position, this.parent, this.depth);
      if (this.stopsAtGoal && goal.isSolved(keys, at)) return position;
      if (store.mustGrow) break;
    }
    return undefined;
  }

  /**
   * Whether a position's mirror image came earlier. If so, expanding it would find only mirror
   * images.
   */
  private isMirrorOfEarlier(position: number): boolean {
    const { store, mirror } = this;
    if (!mirror) return false;
    const image = store.find(mirror.flip(store.records, position * store.stride), 0);
    return image !== ABSENT && image < position;
  }
}
