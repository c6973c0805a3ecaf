import { depth, type Box, type Exact } from '../../geometry';
import type { Rearrangement } from './rearrangement';
import { AXES, type Axis, type Edge } from './steps';

/** In a crowd of more than this, the search gives up rather than slow a drag. */
const MAX_VISITED = 5000;

/** The nearest rectangle that lies straight across from one side of another. */
export interface Neighbour {
  readonly side: Edge;
  readonly n: number;
  readonly distance: Exact;
}

/** At most one for each side. What overlaps the rectangle is on no side of it. */
export function neighboursOf(
  shown: Rearrangement,
  n: number,
  extent: Box,
  isWanted: (other: number) => boolean,
): Neighbour[] {
  const box = shown.box(n);
  const nearestAt = (axis: Axis, sign: 1 | -1): Neighbour | undefined => {
    const [side, facing] = sign < 0 ? AXES[axis] : AXES[axis].toReversed();
    const farthest = sign * (extent[side] - box[side]);
    let nearest: Neighbour | undefined;
    let visited = 0;
    // The strip grows until it meets one, so that the search costs little however large the field.
    for (let reach = sign * (box[side] - box[facing]); ; reach *= 4) {
      const strip = { ...box, [facing]: box[side], [side]: box[side] + sign * (reach + 1) };
      const isComplete = shown.forEachIn(strip, (other) => {
        const theirs = shown.box(other);
        const distance = sign * (theirs[facing] - box[side]) + 0;
        const isAcross = distance >= 0 && depth(strip, theirs) > 0 && other !== n;
        const isNearer =
          (distance - (nearest?.distance ?? Infinity) || other - (nearest?.n ?? 0)) < 0;
        if (isAcross && isNearer && isWanted(other)) nearest = { side, n: other, distance };
        return ++visited < MAX_VISITED;
      });
      if (!isComplete) return undefined;
      if (nearest || reach >= farthest || reach === 0) return nearest;
    }
  };
  return (['x', 'y'] as const).flatMap((axis) =>
    ([-1, 1] as const).flatMap((sign) => nearestAt(axis, sign) ?? []),
  );
}
