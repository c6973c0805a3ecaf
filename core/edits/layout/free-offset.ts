import { isSameBox, numbersOf, type Exact } from '../../geometry';
import type { Layout } from '../../layout';
import { clearanceOf, moveBy, NO_OFFSET, Rearrangement } from '../../layout/arranging';
import type { Offset } from '../../layout/arranging';

const MAX_STEPS = 20;
const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/**
 * Returns an offset at which new rectangles get no warning: none, or else a multiple of their size
 * to one side. If there is no room, it is a small diagonal one, so that they can be seen.
 */
export function freeOffset(layout: Layout, added: ReadonlySet<number>, unit: Exact): Offset {
  const around = new Rearrangement(layout).boxAround(added);
  if (!around) return NO_OFFSET;
  const [first] = added;
  const shownAt = ({ x, y }: Offset): Rearrangement =>
    new Rearrangement(layout, added, moveBy(x, y));
  const hidesNone = (at: Offset): boolean => {
    const shown = shownAt(at);
    const box = shown.box(first);
    return shown.forEachIn(box, (n) => added.has(n) || !isSameBox(box, shown.box(n)));
  };
  const isFree = (at: Offset): boolean => {
    const shown = shownAt(at);
    for (const n of added) {
      if (shown.limitsLeftBy(n).length > 0) return false;
      if (!shown.forEachPartner(n, shown.box(n), (other) => added.has(other))) return false;
    }
    return hidesNone(at);
  };

  const inUnits = (length: number): Exact => Math.ceil(length / unit) * unit;
  const [, , width, height] = numbersOf(around);
  const apart = clearanceOf(layout.rule, layout.gapBetween(first, first), unit);
  const steps = Array.from({ length: MAX_STEPS }, (_, at) => at + 1);
  const beside = DIRECTIONS.flatMap(([dx, dy]) =>
    steps.map((k) => ({ x: k * dx * inUnits(width + apart), y: k * dy * inUnits(height + apart) })),
  );
  const quarter = inUnits(Math.min(width, height) / 4);
  const diagonal = steps.map((k) => ({ x: k * quarter, y: k * quarter }));
  return [NO_OFFSET, ...beside].find(isFree) ?? diagonal.find(hidesNone) ?? diagonal[0];
}
