import type { Box, Exact } from '../../geometry';
import { AXES, FINEST_TERM, roundTo, type Axis, type Edge } from './steps';

/** What dragged edges snap to. */
export interface SnapTargets {
  /** Their edges attract from as far as `reach`. Facing edges stay `clearance` apart. */
  readonly neighbours: readonly { readonly box: Box; readonly clearance: Exact }[];
  /** The field's edges attract from inside, with no clearance. */
  readonly bounds: Box | undefined;
  readonly reach: Exact;
  /** Out of their reach an edge goes to a line of the grid, or without one by whole steps. */
  readonly grid: Exact | undefined;
  readonly step: Exact;
  /** True if the text gets the distance rather than the position, so the distance must be round. */
  readonly isRelative: boolean;
}

export interface Snapped {
  readonly distance: Exact;
  /** Where the neighbour's edge is, if it snapped to one. */
  readonly guide?: Exact;
}

/** How far some edges of a box go along an axis, when the pointer has gone `wanted`. */
export function snap(
  box: Box,
  axis: Axis,
  edges: readonly Edge[],
  wanted: number,
  { neighbours, bounds, reach, grid, step, isRelative }: SnapTargets,
): Snapped {
  const dragged = AXES[axis].filter((edge) => edges.includes(edge));
  if (dragged.length === 0) return { distance: 0 };
  const miss = ({ distance }: Snapped): number => Math.abs(distance - wanted);
  let best: Snapped | undefined;
  const consider = (candidate: Snapped): void => {
    if (isRelative && candidate.distance % FINEST_TERM !== 0) return;
    if (miss(candidate) <= reach && (!best || miss(candidate) < miss(best))) best = candidate;
  };
  for (const edge of dragged) {
    if (bounds) consider({ distance: bounds[edge] - box[edge], guide: bounds[edge] });
    for (const { box: neighbour, clearance } of neighbours) {
      const apart = edge === AXES[axis][0] ? clearance : -clearance;
      for (const theirs of AXES[axis]) {
        const guide = neighbour[theirs];
        consider({ distance: guide + (theirs === edge ? 0 : apart) - box[edge], guide });
      }
    }
  }
  // Staying put attracts too, so that a drag along one axis leaves the other's number alone.
  consider({ distance: 0 });
  if (best) return best;

  const from = isRelative ? 0 : box[dragged[0]];
  return { distance: grid ? roundTo(from + wanted, grid) - from : roundTo(wanted, step) };
}
