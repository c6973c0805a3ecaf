import { UNREACHABLE, type Bound } from '../bounds/bound';
import type { Anchors } from '../piece-slots';
import { DONE } from '../moves/moves';
import type { Ending, SearchSpace } from '../space';
import { FULL, type PositionStore } from '../store';
import type { Search } from '../verdict';

/**
 * A*: expands positions in the order of their depth plus their bound. No solution is shorter than
 * the lowest such estimate. The store must hold the start, which must not be solved.
 */
export function* searchBestFirst(
  space: SearchSpace,
  store: PositionStore,
  bound: Bound,
): Search<Ending> {
  const { budget } = space;
  const walk = new Walk(space, store, bound);
  for (;;) {
    if (store.mustGrow) yield* store.grow();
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
    private readonly store: PositionStore,
    private readonly bound: Bound,
  ) {
    this.anchors = new Int32Array(space.pieceSlots.size);
    this.enqueue(0, store.records, 0);
  }

  /** Searches until the end, or until it is time to pause or to grow the store. */
  advance(): Ending | undefined {
    const { store } = this;
    const { moves, budget } = this.space;
    const { work } = store;
    while (!budget.isPauseDue && !store.mustGrow) {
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
    const { packer, goal, budget } = this.space;
    packer.unpack(keys, at, this.anchors);
    budget.spend(40 + packer.work);
    const left = this.bound.movesFrom(this.anchors);
    if (left === 0 && goal.isSolved(keys, at)) return 'solved';
    if (left < UNREACHABLE) this.frontier.push(position, this.depth + Math.max(left, 1));
    return 'unsolved';
  }
}

/** The priority queue of A*: a bucket for each estimate, with the newest position first. */
class Frontier {
  /** No queued position has a lower estimate. */
  lowest = 0;
  private waiting = 0;
  private readonly stacks = new Map<number, Stack>();

  get isEmpty(): boolean {
    return this.waiting === 0;
  }

  /** An estimate below the lowest is raised to it. */
  push(position: number, estimate: number): void {
    const rank = Math.max(estimate, this.lowest);
    let stack = this.stacks.get(rank);
    if (!stack) this.stacks.set(rank, (stack = new Stack()));
    stack.push(position);
    this.waiting++;
  }

  pop(): number {
    const stack = this.stacks.get(this.lowest);
    if (stack?.size) {
      this.waiting--;
      return stack.pop();
    }
    this.stacks.delete(this.lowest);
    this.lowest = [...this.stacks.keys()].reduce((a, b) => Math.min(a, b));
    return this.pop();
  }
}

class Stack {
  size = 0;
  private items = new Int32Array(16);

  push(item: number): void {
    if (this.size === this.items.length) {
      const items = new Int32Array(2 * this.size);
      items.set(this.items);
      this.items = items;
    }
    this.items[this.size++] = item;
  }

  pop(): number {
    return this.items[--this.size];
  }
}
