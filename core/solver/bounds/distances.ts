import { DIRECTIONS, WALL, type Direction } from '../../puzzle';
import type { Budget } from '../budget';
import type { Search } from '../verdict';
import { UNREACHABLE } from './bound';

/** How one piece gets about on a board that is otherwise empty. */
export interface Travel {
  readonly cells: number;
  /** The anchor from which a step that way leads here, or WALL. */
  before(anchor: number, direction: Direction): number;
  /** Whether steps that way are counted. */
  counts(direction: Direction): boolean;
  /** Whether any number of steps in one direction count as one, as for a rook. */
  readonly slidesFar: boolean;
  readonly workPerStep: number;
}

/** For each anchor, and last for a gone piece, the fewest counted moves to the nearest place. */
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
    // The layer grows while it is walked, by steps that are not counted.
    for (const anchor of layer) {
      if (distances[anchor] < distance) continue;
      for (const direction of DIRECTIONS) {
        const reached = travel.counts(direction) ? distance + 1 : distance;
        let at = anchor;
        do {
          at = travel.before(at, direction);
          budget.spend(travel.workPerStep);
          // An anchor that is as near as this one looks further back by itself.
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
