import type { DocumentLayout } from '../core/document';
import { fromExact, plainBox } from '../core/geometry';
import { checkRoutes, describeRoute, routeTitle } from '../core/routes';
import type { RouteCheck, Trip as CoreTrip } from '../core/routes';

/** The result of one `route` line. */
export interface Route {
  /** Such as `'sofa into study'`. */
  readonly title: string;
  readonly passes: boolean;
  readonly message: string;
  /** One for each mover and target. */
  readonly trips: readonly Trip[];
}

export interface Trip {
  /** A rectangle's number. */
  readonly mover: number;
  /** Null if the mover cannot start, or the search stopped at its limit. */
  readonly target: number | null;
  /** `unproved` is a way that should be blocked, and is closed only by shapes' bounding boxes. */
  readonly outcome:
    'reached' | 'blocked' | 'unproved' | 'too-large' | 'collides' | 'no-area' | 'limit';
  readonly passes: boolean;
  /** Horizontal plus vertical travel, if the target is reached. */
  readonly length: number | null;
  /** The mover's box at the start, at each corner and at the end. A turn is two with one centre. */
  readonly corners: readonly RouteBox[];
  /** Null unless the way is blocked, and a smaller mover would get through. */
  readonly bottleneck: Bottleneck | null;
}

export interface RouteBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface Bottleneck {
  /** How much smaller the mover would have to be, in both width and height. */
  readonly missing: number;
  /** The place that would open last. */
  readonly opening: {
    /** Rectangles' numbers, or null for tiles and the field's edge. */
    readonly between: readonly (number | null)[];
    readonly box: RouteBox;
    readonly width: number;
    readonly needed: number;
  } | null;
}

export function routesIn({ layout }: DocumentLayout): Route[] {
  return checkRoutes(layout).map((check) => ({
    title: routeTitle(check.rule),
    passes: check.passes,
    message: describeRoute(check),
    trips: check.trips.map((trip) => tripOf(check, trip)),
  }));
}

/** Corners and bottlenecks take further searches, so they wait until they are read. */
function tripOf(check: RouteCheck, trip: CoreTrip): Trip {
  const { mover, target = null, outcome, passes } = trip;
  return {
    mover,
    target,
    outcome,
    passes,
    length: trip.outcome === 'reached' ? fromExact(trip.length) : null,
    get corners() {
      const result = check.resultOf(trip);
      return result?.outcome === 'reached' ? result.path().map(plainBox) : [];
    },
    get bottleneck() {
      const bottleneck = check.bottleneckOf(trip);
      if (typeof bottleneck !== 'object') return null;
      const { missing, opening } = bottleneck;
      return {
        missing: fromExact(missing),
        opening: opening
          ? {
              between: opening.between.map((barrier) => ('n' in barrier ? barrier.n : null)),
              box: plainBox(opening.box),
              width: fromExact(opening.width),
              needed: fromExact(opening.needed),
            }
          : null,
      };
    },
  };
}
