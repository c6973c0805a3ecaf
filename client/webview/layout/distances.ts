import { neighboursOf, type Neighbour } from '../../../core/layout/arranging';
import type { Drawn } from './workbench';

/** Among those on layers that it is compared with. None, unless just one rectangle is selected. */
export function neighboursOfSelection({ visible, shown, selection }: Drawn): Neighbour[] {
  const [n] = selection.rects;
  const { layout, extent, isShown } = visible;
  const matters = (other: number): boolean =>
    isShown(other) && layout.groupOf(other) === layout.groupOf(n);
  return selection.rects.size === 1 ? neighboursOf(shown, n, extent, matters) : [];
}
