// Puts the results of routes into words.
import { counted, listed } from '../diagnostics';
import { formatExact, type Exact } from '../geometry';
import { cornerOf, titleOf, type Layout } from '../layout';
import { showName, type RouteRule, type Selector } from '../scene';
import type { RouteCheck, Trip } from './check-routes';
import type { Barrier, Bottleneck } from './route';

/** Returns `sofa into study`. */
export function routeTitle({ selectors: [mover, target], arrival }: RouteRule): string {
  return `${showSelector(mover)} ${arrival} ${showSelector(target)}`;
}

/** Returns a few words on the result, such as `length 97` or `blocked: 2 too narrow`. */
export function routeSummary(check: RouteCheck): string {
  const { layout, rule, trips, longest } = check;
  const failure = check.failures.at(0);
  if (check.untestable) return 'not tested';
  if (!failure) {
    if (!longest) return 'blocked, as expected';
    const length = lengthIn(layout, longest.length);
    return trips.length > 1
      ? `${counted(trips.length, 'route')}, up to ${length}`
      : `length ${length}`;
  }
  switch (failure.outcome) {
    case 'reached':
      if (rule.within === undefined) return 'not blocked';
      if (failure.length === rule.within) return 'just too long';
      return `${lengthIn(layout, failure.length - rule.within)} too long`;
    case 'blocked': {
      const bottleneck = check.bottleneckOf(failure);
      if (typeof bottleneck !== 'object') return bottleneck === 'sealed' ? 'sealed off' : 'blocked';
      return `${lengthIn(layout, bottleneck.missing)} too narrow`;
    }
    case 'too-large':
      return 'does not fit';
    case 'unproved':
      return 'not proved';
    case 'collides':
      return 'starts in a collision';
    case 'no-area':
    case 'limit':
      return 'not tested';
  }
}

/** Returns the result in full sentences. Of several failures it names the first. */
export function describeRoute(check: RouteCheck): string {
  const { rule, failures, longest, trips, layout } = check;
  const [mover, target] = rule.selectors.map(showSelector);
  switch (check.untestable) {
    case 'iou':
      return 'A route cannot be tested under iou=, which does not say where a mover may go. Use tolerance= or gap= instead.';
    case 'no-mover':
      return `The route has no mover: ${mover} matches no rectangle.`;
    case 'no-target':
      return `The route has no target: ${target} matches nothing here.`;
    case 'only-itself':
      return `The route has no target: ${target} matches no rectangle other than the mover.`;
    case 'no-walls':
      return `The route ignores the map's tiles, because no collide rule names ${mover}. Name its walls: collide ${mover} LAYER`;
    case undefined:
  }
  if (failures.length > 0) {
    const rest = failures.length - 1;
    const more =
      rest > 0
        ? ` ${counted(rest, 'more route')} of this line ${rest > 1 ? 'fail' : 'fails'}.`
        : '';
    return describeFailure(check, failures[0]) + more;
  }
  if (!longest) return `${mover} cannot reach ${target}, as expected.`;
  const [from, to] = [longest.mover, longest.target].map((n) => titleOf(layout, n));
  const length = lengthIn(layout, longest.length);
  return trips.length > 1
    ? `All ${counted(trips.length, 'route')} pass. The longest is ${length}, from ${from} to ${to}.`
    : `The shortest route from ${from} to ${to} is ${length}.`;
}

export function describeFailure(check: RouteCheck, trip: Trip): string {
  const caveat = check.dependsOnBoundingBoxes(trip)
    ? ' This depends on an obstacle that is not an upright rectangle, and counts as its bounding box.'
    : '';
  return `${titleOf(check.layout, trip.mover)} ${whyFailed(check, trip)}.${sealedBy(check, trip)}${caveat}`;
}

const MAX_NAMED = 3;

/** A trigger or a door is as solid as a wall, which is easy to overlook. */
function sealedBy(check: RouteCheck, trip: Trip): string {
  const objects = check.objectsSealing(trip);
  if (objects.length === 0) return '';
  const titles = [...new Set(objects.map((n) => titleOf(check.layout, n)))];
  const names = titles.length > MAX_NAMED ? [...titles.slice(0, MAX_NAMED), 'others'] : titles;
  return ` The tiles leave a way, but it leads through ${listed(names)}. An allow rule lets a mover pass an object.`;
}

/** Returns a length with the field's unit, if it has one. */
export function lengthIn({ scene: { unit } }: Layout, length: Exact): string {
  return unit ? `${formatExact(length)} ${unit}` : formatExact(length);
}

function whyFailed(check: RouteCheck, trip: Trip): string {
  const { layout, rule } = check;
  const target = trip.target === undefined ? '' : titleOf(layout, trip.target);
  switch (trip.outcome) {
    case 'no-area':
      return 'has no area, so the route needs size=WxH';
    case 'limit':
      return 'could not be tested: the search stopped at its limit. Test fewer movers or targets on this line';
    case 'collides':
      return `cannot start: it collides with ${barrierTitle(layout, trip.obstacle)}`;
    case 'unproved':
      return `may be able to reach ${target}: the way is closed only by obstacles that are not upright rectangles, which count as their bounding boxes`;
    case 'too-large':
      return `does not fit into ${target}`;
    case 'blocked':
      return `cannot reach ${target}: ${whyBlocked(layout, check.bottleneckOf(trip) ?? 'limit')}`;
    case 'reached': {
      const length =
        (trip.length === rule.within ? 'just over ' : '') + lengthIn(layout, trip.length);
      return rule.within === undefined
        ? `should be blocked, but reaches ${target} by a route of ${length}`
        : `reaches ${target}, but the shortest route is ${length}, and not within ${lengthIn(layout, rule.within)}`;
    }
  }
}

function whyBlocked(layout: Layout, bottleneck: Bottleneck | 'sealed' | 'limit'): string {
  if (bottleneck === 'sealed') return 'it is sealed off';
  if (bottleneck === 'limit') return 'the way is blocked';
  const { opening, missing } = bottleneck;
  if (!opening) return `it would have to be ${lengthIn(layout, missing)} smaller each way`;
  const [first, second] = opening.between.map((barrier) => barrierTitle(layout, barrier));
  const isOneTileLayer = first === second && opening.between[0].kind === 'tiles';
  const sides = isOneTileLayer ? `between ${first}` : `between ${first} and ${second}`;
  const place = opening.isTurn ? 'the widest place to turn' : 'the widest way';
  const [width, needed] = [opening.width, opening.needed].map((it) => lengthIn(layout, it));
  // Tiles have no names to find them by.
  const hasTiles = opening.between.some(({ kind }) => kind === 'tiles');
  const at = hasTiles ? ` at ${cornerOf(opening.box)}` : '';
  return `${place} is ${width}, ${sides}${at}, and it needs ${needed}`;
}

function barrierTitle(layout: Layout, barrier: Barrier): string {
  switch (barrier.kind) {
    case 'rect':
      return titleOf(layout, barrier.n);
    case 'parent':
    case 'target':
      return `the edge of ${titleOf(layout, barrier.n)}`;
    case 'tiles':
      return `the tiles of ${showName(barrier.layer)}`;
    case 'bounds':
      return layout.scene.tiles ? "the map's edge" : "the field's edge";
  }
}

function showSelector(selector: Selector): string {
  return selector === null ? '*' : showName(selector);
}
