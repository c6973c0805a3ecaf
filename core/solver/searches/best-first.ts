import { UNREACHABLE, type Bound } from '../bounds/bound';
import { Frontier } from './frontier';
import type { Anchors } from '../lineup';
import { DONE } from '../moves/moves';
import type { Ending, SearchSpace } from '../space';
import { FULL, type Store } from '../store';
import type { Search } from '../verdict';

/**
 * A*: expands positions in the order of their depth plus their bound. No solution is shorter than
 * the lowest such estimate. The store must hold the start, which must not be solved.
 */
export function* searchBestFirst(space: SearchSpace, store: Store, bound: Bound): Search<Ending> {
  const { budget } = space;
  const walk = new Walk(space, store, bound);
  for (;;) {
    if (store.isCrowded) yield* store.grow();
    const ending = walk.advance();
    budget.prove(walk.frontier.lowest);
    if (ending !== undefined) return ending;
    if (budget.isPauseDue) yield budget.pause(store.size);
    if (budget.isExhausted) return 'limit';
  }
}

const NONE = -1;

class Walk {
  readonly frontier = new Frontier();
  private readonly anchors: Anchors;
  private parent = NONE;
  /** The depth of the positions that are being added. */
  private depth = 0;

  constructor(
    private readonly space: SearchSpace,
    private readonly store: Store,
    private readonly bound: Bound,
  ) {
    this.anchors = new Int32Array(space.lineup.size);
    this.enqueue(0, store.records, 0);
  }

  /** Searches until the end, or until it is time to pause or to grow the store. */
  advance(): Ending | undefined {
    const { store } = this;
    const { moves, budget } = this.space;
    const { work } = store;
    while (!budget.isPauseDue && !store.isCrowded) {
      budget.spend(work);
      const at = this.parent === NONE ? DONE : moves.next();
      if (at === DONE) {
        if (this.frontier.isEmpty) return 'exhausted';
        this.expand(this.frontier.pop());
        continue;
      }
      const known = store.size;
      const position = store.add(moves.keys, at);
      if (position === FULL) return 'limit';
      if (position < known && store.depthOf(position) <= this.depth) continue;
      store.link(position, this.parent, this.depth);
      if (this.enqueue(position, moves.keys, at) === 'solved') return position;
    }
    return undefined;
  }

  private expand(position: number): void {
    const { store } = this;
    // A position that was reached again by a shorter path is in the queue twice.
    this.parent = store.close(position) ? position : NONE;
    if (this.parent === NONE) return;
    this.depth = store.depthOf(position) + 1;
    this.space.moves.from(store.records, position * store.stride);
  }

  /**
   * An unsolved position needs at least one move. So a solved one is no deeper than its parent's
   * estimate, which was the lowest, and it can be returned without being queued.
   */
  private enqueue(position: number, keys: Int32Array, at: number): 'solved' | 'unsolved' {
    const { packing, goal, budget } = this.space;
    packing.unpack(keys, at, this.anchors);
    budget.spend(40 + packing.work);
    const left = this.bound.movesFrom(this.anchors);
    if (left === 0 && goal.isSolved(keys, at)) return 'solved';
    if (left < UNREACHABLE) this.frontier.push(position, this.depth + Math.max(left, 1));
    return 'unsolved';
  }
}
