import { DIRECTIONS, WALL, type Direction } from '../../puzzle';
import type { Budget } from '../budget';
import type { Search } from '../verdict';
import { UNREACHABLE } from './bound';

/** How one piece moves on an otherwise empty board. */
export interface Travel {
  readonly cells: number;
  /** Returns the anchor from which a step in that direction leads to this one, or WALL. */
  before(anchor: number, direction: Direction): number;
  /** Whether steps in that direction count as moves. */
  counts(direction: Direction): boolean;
  /** Whether any number of steps in one direction count as one, as for a rook. */
  readonly slidesFar: boolean;
  readonly workPerStep: number;
}

/**
 * Returns the fewest moves from each anchor to the nearest of `places`. The last entry is for a
 * gone piece.
 */
export function* distancesTo(
  places: readonly number[],
  travel: Travel,
  budget: Budget,
): Search<Int32Array> {
  const distances = new Int32Array(travel.cells + 1).fill(UNREACHABLE);
  for (const place of places) distances[place] = 0;
  let layer = [...places];
  for (let distance = 0; layer.length > 0; distance++) {
    const nextLayer: number[] = [];
    // Steps that do not count add to this layer during the loop.
    for (const anchor of layer) {
      if (distances[anchor] < distance) continue;
      for (const direction of DIRECTIONS) {
        const reached = travel.counts(direction) ? distance + 1 : distance;
        let at = anchor;
        do {
          at = travel.before(at, direction);
          budget.spend(travel.workPerStep);
          // An anchor that is at least as near will continue this line itself.
          if (at === WALL || distances[at] <= distance) break;
          if (reached < distances[at]) (reached > distance ? nextLayer : layer).push(at);
          distances[at] = reached;
        } while (travel.slidesFar);
      }
      if (budget.isPauseDue) yield budget.pause();
    }
    layer = nextLayer;
  }
  return distances;
}
