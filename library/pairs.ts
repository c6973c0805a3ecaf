import { pairOf, type DocumentLayout, type Pair } from '../core/document';
import { PairList } from './pair-list';

export type { Pair };

export function pairsIn(field: DocumentLayout, withAllowed = false): Pair[] {
  const list = new PairList();
  field.layout.forEachPair({ withAllowed, visit: list.add });
  return list.sorted(field.layout.rects.count).map(([a, b]) => pairOf(field, a, b));
}
