import { pairOf, type DocumentLayout, type Pair } from '../core/document';
import { PairList } from './pair-list';

export type { Pair };

export function pairsIn(placed: DocumentLayout, withAllowed = false): Pair[] {
  const list = new PairList();
  placed.layout.forEachPair({ withAllowed, visit: list.add });
  return list.sorted(placed.layout.rects.count).map(([a, b]) => pairOf(placed, a, b));
}
