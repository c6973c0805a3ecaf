import type { StoredGraph } from '../explore';
import { DONE } from '../moves/moves';
import { successorsIn } from '../neighbours';
import { hasFreeMoves } from '../space';
import type { Search } from '../verdict';

/**
 * A set of positions that a series of moves can end in, and how many series end in exactly that
 * set.
 */
interface Bundle {
  readonly positions: Set<number>;
  series: number;
}

/**
 * Counts the shortest solutions. Two moves from one position are the same if they have the same
 * result. If steps are free, a solution is only its series of pushes, which may end in many
 * positions. The count is rounded above 2^53.
 */
export function* countShortestSolutions(graph: StoredGraph): Search<number> {
  let layer: Bundle[] = graph.movesAt(0) < 0 ? [] : [{ positions: new Set([0]), series: 1 }];
  for (let left = graph.movesAt(0); left > 0; left--) {
    const next = new Map<string, Bundle>();
    for (const { positions, series } of layer) {
      for (const reached of yield* movesOnward(graph, positions, left)) {
        const name = [...reached].sort().join();
        const bundle = next.get(name) ?? { positions: reached, series: 0 };
        bundle.series += series;
        next.set(name, bundle);
      }
    }
    layer = [...next.values()];
  }
  return Math.min(
    layer.reduce((sum, { series }) => sum + series, 0),
    Number.MAX_VALUE,
  );
}

/**
 * Returns the results of each move that gets one move closer to the goal. Adds free steps to
 * `positions`.
 */
function* movesOnward(
  graph: StoredGraph,
  positions: Set<number>,
  left: number,
): Search<Iterable<Set<number>>> {
  const { space, store } = graph;
  const successors = successorsIn(space, store);
  const byMove = new Map<number | string, Set<number>>();
  for (const from of positions) {
    successors.of(from);
    for (let to = successors.next(); to !== DONE; to = successors.next()) {
      if (graph.movesAt(to) !== (successors.isFree ? left : left - 1)) continue;
      space.budget.spend(500);
      if (successors.isFree) positions.add(to);
      else {
        const move = hasFreeMoves(space) ? describeChange(graph, from, to) : to;
        byMove.set(move, (byMove.get(move) ?? new Set<number>()).add(to));
      }
    }
    if (space.budget.isPauseDue) yield space.budget.pause(graph.size);
  }
  return byMove.values();
}

/** Identifies a move by the pieces that it lifts and puts down, ignoring all others. */
function describeChange({ space, store }: StoredGraph, from: number, to: number): string {
  const [before, after] = [from, to].map((position) =>
    Array.from(space.pieceSlots.kindStart, (kind, slot) => {
      return `${kind}@${space.packer.anchorIn(store.records, position * store.stride, slot)}`;
    }),
  );
  const lifted = before.filter((it) => !after.includes(it));
  return [...lifted, '>', ...after.filter((it) => !before.includes(it))].join();
}
