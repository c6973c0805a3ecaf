import type { Box } from '../../geometry/box';
import type { Exact } from '../../geometry/exact';
import { AXES, roundTo, type Axis } from './steps';

export type Edge = keyof Box;

/** What dragged edges are drawn to. */
export interface Magnets {
  /** The boxes whose edges attract, from as far as `reach`. */
  readonly neighbours: readonly Box[];
  /** The field's edges attract from inside, with no clearance. */
  readonly bounds: Box | undefined;
  readonly reach: Exact;
  /** What to leave between the dragged box and a neighbour that it faces. */
  readonly clearance: Exact;
  /** Out of their reach an edge goes to a line of the grid, or without one by whole steps. */
  readonly grid: Exact | undefined;
  readonly step: Exact;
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
  { neighbours, bounds, reach, clearance, grid, step }: Magnets,
): Snapped {
  const dragged = AXES[axis].filter((edge) => edges.includes(edge));
  if (dragged.length === 0) return { distance: 0 };
  const miss = ({ distance }: Snapped): number => Math.abs(distance - wanted);
  let best: Snapped | undefined;
  const consider = (candidate: Snapped): void => {
    if (miss(candidate) <= reach && (!best || miss(candidate) < miss(best))) best = candidate;
  };
  for (const edge of dragged) {
    if (bounds) consider({ distance: bounds[edge] - box[edge], guide: bounds[edge] });
    const apart = edge === AXES[axis][0] ? clearance : -clearance;
    for (const neighbour of neighbours) {
      for (const theirs of AXES[axis]) {
        const guide = neighbour[theirs];
        consider({ distance: guide + (theirs === edge ? 0 : apart) - box[edge], guide });
      }
    }
  }
  // Staying put attracts too, so that a drag along one axis leaves the other's number alone.
  consider({ distance: 0 });
  if (best) return best;

  const from = box[dragged[0]];
  return { distance: grid ? roundTo(from + wanted, grid) - from : roundTo(wanted, step) };
}
