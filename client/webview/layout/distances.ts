import { neighboursOf, type Neighbour } from '../../../core/layout/arranging';
import type { Drawn } from './workbench';

/** None, unless just one rectangle is selected. */
export function neighboursOfSelection({ visible, shown, selection }: Drawn): Neighbour[] {
  const [n] = selection.rects;
  return selection.rects.size === 1 ? neighboursOf(shown, n, visible.extent, visible.isShown) : [];
}
