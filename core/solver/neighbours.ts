import { MEMORY_BYTES } from './budget';
import { DONE } from './moves/moves';
import type { SearchSpace } from './space';
import { bytesPerPosition, type PositionStore } from './store';
import type { Search } from './verdict';

/** Lists the predecessors or the successors of a position, in a store that holds all positions. */
export interface Neighbours {
  of(position: number): void;
  /** Returns the next neighbour's number, or DONE. */
  next(): number;
  /** Whether the move to the last neighbour is free. */
  readonly isFree: boolean;
}

/** Returns undefined if the predecessors need a table that does not fit in memory. */
export function* predecessorsIn(
  space: SearchSpace,
  store: PositionStore,
): Search<Neighbours | undefined> {
  const { pieceSlots, packer } = space;
  if (pieceSlots.traits.reversible) return successorsIn(space, store);

  // A counting sort of all moves by their destination.
  const starts = new Uint32Array(store.size + 1);
  let total = 0;
  yield* forEachMove(space, store, (_, to) => starts[to]++);
  for (let position = 0; position <= store.size; position++) {
    starts[position] = total += starts[position];
  }
  if (4 * total + store.size * (bytesPerPosition(packer.words) + 4) > MEMORY_BYTES)
    return undefined;
  // Each entry is twice a position's number, plus 1 for a free move.
  const sources = new Int32Array(total);
  yield* forEachMove(space, store, (from, to, isFree) => {
    sources[--starts[to]] = 2 * from + Number(isFree);
  });

  let cursor = 0;
  let end = 0;
  return {
    of(position) {
      cursor = starts[position];
      end = starts[position + 1];
      space.budget.spend(50 * (1 + end - cursor));
    },
    next: () => (cursor < end ? sources[cursor++] >> 1 : DONE),
    get isFree() {
      return (sources[cursor - 1] & 1) === 1;
    },
  };
}

export function successorsIn({ moves, budget }: SearchSpace, store: PositionStore): Neighbours {
  return {
    of: (position) => moves.from(store.records, position * store.stride),
    next() {
      const at = moves.next();
      budget.spend(store.work);
      return at === DONE ? DONE : store.find(moves.keys, at);
    },
    get isFree() {
      return moves.isFree === true;
    },
  };
}

function* forEachMove(
  space: SearchSpace,
  store: PositionStore,
  visit: (from: number, to: number, isFree: boolean) => void,
): Search<void> {
  const successors = successorsIn(space, store);
  for (let from = 0; from < store.size; from++) {
    successors.of(from);
    for (let to = successors.next(); to !== DONE; to = successors.next()) {
      visit(from, to, successors.isFree);
      if (space.budget.isPauseDue) yield space.budget.pause(store.size);
    }
  }
}
