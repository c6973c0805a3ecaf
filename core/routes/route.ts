// The question that a route asks, and its answers.
import type { Box, Exact } from '../geometry';
import type { RouteBudget } from './budget';

/** Something in the mover's way, as a message names it. `n` is a rectangle's number. */
export type Barrier =
  | { readonly kind: 'rect' | 'parent' | 'target'; readonly n: number }
  | { readonly kind: 'tiles'; readonly layer: string }
  | { readonly kind: 'bounds' };

export interface Obstacle {
  readonly barrier: Barrier;
  /** Some edges are infinite for the walls around a field or a parent. */
  readonly box: Box;
  /** How far away the mover must stay. It is negative where a tolerance lets the mover in. */
  readonly clearance: Exact;
}

export interface RouteTarget {
  readonly n: number;
  readonly box: Box;
  /** Set if the target is also an obstacle. */
  readonly clearance?: Exact;
}

/** One mover's route, in plain geometry. */
export interface RouteProblem {
  readonly start: Box;
  readonly obstacles: readonly Obstacle[];
  /** The mover overlaps these, and would be too close to them while it crossed their edge. */
  readonly tethers: readonly Obstacle[];
  readonly targets: readonly RouteTarget[];
  readonly arrival: 'to' | 'into';
  readonly turn: boolean;
}

export type RouteResult =
  | { readonly outcome: 'collides'; readonly obstacle: Barrier }
  | { readonly outcome: 'limit' }
  | {
      readonly outcome: 'searched';
      /** In the order of the problem's targets. */
      readonly targets: readonly TargetResult[];
      /** Overlapping boxes that cover all that the mover can reach. Complete if a target is blocked. */
      readonly reachable: () => Box[];
    };

export type TargetResult = { readonly target: number } & (
  | {
      readonly outcome: 'reached';
      readonly length: Exact;
      /** A corner is not enough, so routes come as near to `length` as you like, but not to it. */
      readonly isJustOver: boolean;
      /** The mover's box at the start, each corner and the end. A turn is two boxes with one centre. */
      readonly path: () => Box[];
    }
  | { readonly outcome: 'too-large' }
  | {
      readonly outcome: 'blocked';
      /** Takes several more searches. `sealed` means that no mover gets through, however small. */
      readonly bottleneck: (budget?: RouteBudget) => Bottleneck | 'sealed' | 'limit';
    }
);

export interface Bottleneck {
  /** The least amount by which the mover's width and height must both shrink. */
  readonly missing: Exact;
  /** Absent where nothing opens: a tolerance lets the smaller mover through a thin wall, say. */
  readonly opening: Opening | undefined;
}

/** The last place that opens as the mover shrinks. */
export interface Opening {
  /** The left one first, or the upper one. */
  readonly between: readonly [Barrier, Barrier];
  /** The axis along which it is measured. */
  readonly axis: 'x' | 'y';
  /** From one barrier to the other. It is flat where their corners face each other. */
  readonly box: Box;
  readonly width: Exact;
  /** The width that the mover needs there, with its clearances. */
  readonly needed: Exact;
  /** Whether the room is needed for turning, and not for passing. */
  readonly isTurn: boolean;
}
