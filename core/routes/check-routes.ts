// Tests a layout's `route` rules: each mover against each target.
import { depth, union, type Exact } from '../geometry';
import type { Layout } from '../layout';
import type { RouteRule } from '../scene';
import { RouteBudget } from './budget';
import { findRoutes, type RouteQuery } from './find-routes';
import type { Barrier, Bottleneck, RouteResult, TargetResult } from './route';

/** About 20 ms of work, which a keystroke or a frame of a drag can afford. */
const QUICK_STEPS = 600_000;

/** A search takes much memory, so only those of the first movers are kept for the picture. */
const MAX_KEPT_SEARCHES = 16;

/** One mover's attempt to reach one target. `target` is absent where the mover cannot even start. */
export type Trip = { readonly mover: number; readonly passes: boolean } & (
  | { readonly outcome: 'reached'; readonly target: number; readonly length: Exact }
  | { readonly outcome: 'blocked' | 'too-large'; readonly target: number }
  // It should be blocked, and is, but perhaps only by the bounding box of a shape.
  | { readonly outcome: 'unproved'; readonly target: number }
  | { readonly outcome: 'collides'; readonly target?: undefined; readonly obstacle: Barrier }
  | { readonly outcome: 'no-area' | 'limit'; readonly target?: undefined }
);

/** The result of one `route` rule in one layout. */
export class RouteCheck {
  readonly movers: readonly number[];
  /** By mover, and then by target. After a trip that hits the limit there are no more. */
  readonly trips: Trip[] = [];
  readonly failures: readonly Trip[];
  /** Set if the rule cannot be tested in this layout. */
  readonly untestable: 'iou' | 'no-mover' | 'no-target' | 'only-itself' | 'no-walls' | undefined;
  private readonly targets: readonly number[];
  private readonly searches = new Map<number, RouteResult>();
  private readonly bottlenecks = new Map<Trip, Bottleneck | 'sealed' | 'limit'>();
  /** What the searches that only explain a failure may spend. */
  private explaining: RouteBudget;

  constructor(
    readonly layout: Layout,
    readonly rule: RouteRule,
    quick?: RouteBudget,
  ) {
    const [movers, targets] = rule.selectors.map((selector) => layout.matching(selector));
    this.movers = movers;
    this.targets = targets;
    this.explaining = quick ?? new RouteBudget();
    const isAlone = movers.length === 1 && targets.every((n) => n === movers[0]);
    if (movers.length === 0) this.untestable = 'no-mover';
    else if (targets.length === 0) this.untestable = 'no-target';
    else if (isAlone) this.untestable = 'only-itself';
    else if (layout.rule.iou !== undefined) this.untestable = 'iou';
    else this.searchAll(quick ?? new RouteBudget());
    this.failures = this.trips
      .filter(({ passes }) => !passes)
      .sort((a, b) => Number(a.outcome === 'unproved') - Number(b.outcome === 'unproved'));
    const hasPassed = !this.untestable && !rule.expect && this.failures.length === 0;
    if (hasPassed && movers.some((n) => ignoresWalls(layout, n))) this.untestable = 'no-walls';
    // The first failure is always explained, so a quick check pays for that too.
    if (this.failures.length > 0) this.bottleneckOf(this.failures[0]);
    if (quick) this.explaining = new RouteBudget();
  }

  get passes(): boolean {
    return !this.untestable && this.failures.length === 0;
  }

  /** The trip with the longest route, if any target was reached. */
  get longest(): (Trip & { outcome: 'reached' }) | undefined {
    let longest: (Trip & { outcome: 'reached' }) | undefined;
    for (const trip of this.trips) {
      if (trip.outcome === 'reached' && trip.length > (longest?.length ?? -1)) longest = trip;
    }
    return longest;
  }

  /** Returns a mover's search, which it runs again if it was not kept. */
  searchOf(mover: number): RouteResult {
    const search = this.searches.get(mover) ?? findRoutes(this.layout, this.queryOf(mover));
    this.keep(mover, search);
    return search;
  }

  resultOf({ mover, target }: Trip): TargetResult | undefined {
    const search = target === undefined ? undefined : this.searchOf(mover);
    if (search?.outcome !== 'searched') return undefined;
    return search.targets.find((it) => it.target === target);
  }

  /** Returns undefined unless the trip is blocked. */
  bottleneckOf(trip: Trip): Bottleneck | 'sealed' | 'limit' | undefined {
    const result = trip.outcome === 'blocked' ? this.resultOf(trip) : undefined;
    if (result?.outcome !== 'blocked') return undefined;
    const bottleneck = this.bottlenecks.get(trip) ?? result.bottleneck(this.explaining);
    this.bottlenecks.set(trip, bottleneck);
    return bottleneck;
  }

  /** Whether a failed trip would pass without the obstacles that count as their bounding boxes. */
  dependsOnBoundingBoxes(trip: Trip): boolean {
    const { layout, rule } = this;
    if (rule.expect || !mayHaveShapes(layout)) return false;
    if (trip.outcome === 'no-area' || trip.outcome === 'limit') return false;
    const query = { ...this.queryOf(trip.mover), onlyUpright: true };
    const search = findRoutes(layout, query, this.explaining);
    if (search.outcome !== 'searched') return false;
    const result = search.targets.find(({ target }) => target === trip.target);
    return !result || this.tripOf(trip.mover, result).passes;
  }

  /** In a map, returns the objects on the way that the tiles leave to a sealed target, in order. */
  objectsSealing(trip: Trip): number[] {
    const { layout, rule } = this;
    if (!layout.scene.tiles?.length || trip.outcome !== 'blocked') return [];
    if (this.bottleneckOf(trip) !== 'sealed') return [];
    const query = { ...this.queryOf(trip.mover), targets: [trip.target], onlyTiles: true };
    const search = findRoutes(layout, query, this.explaining);
    const result = search.outcome === 'searched' ? search.targets[0] : undefined;
    if (result?.outcome !== 'reached') return [];

    const constraints = layout.constraintsOf(trip.mover);
    const entered = new Set(rule.arrival === 'into' ? this.targets : [trip.target]);
    const found = new Set<number>();
    result.path().forEach((box, at, path) => {
      const swept = union(box, path[Math.max(at - 1, 0)]);
      const visit = (n: number): boolean => {
        const clearance = entered.has(n) ? undefined : constraints.clearanceFrom(n);
        if (clearance !== undefined && depth(swept, layout.rects.box(n)) > -clearance) found.add(n);
        return true;
      };
      layout.index.search({ box: swept, deeperThan: -constraints.widestClearance, visit });
    });
    return [...found];
  }

  private searchAll(budget: RouteBudget): void {
    const { layout, rule, trips } = this;
    for (const mover of this.movers) {
      const { left, top, right, bottom } = layout.rects.box(mover);
      if (!rule.size && (left === right || top === bottom)) {
        trips.push({ mover, outcome: 'no-area', passes: false });
        continue;
      }
      const search = findRoutes(layout, this.queryOf(mover), budget);
      if (this.searches.size < MAX_KEPT_SEARCHES) this.keep(mover, search);
      if (search.outcome !== 'searched') trips.push({ mover, ...search, passes: false });
      else for (const trip of this.tripsOf(mover, search.targets, budget)) trips.push(trip);
      if (search.outcome === 'limit') return;
    }
  }

  private tripsOf(mover: number, results: readonly TargetResult[], budget: RouteBudget): Trip[] {
    const trips = results.map((result) => this.tripOf(mover, result));
    if (!this.rule.expect || !mayHaveShapes(this.layout)) return trips;
    const without = findRoutes(this.layout, { ...this.queryOf(mover), onlyUpright: true }, budget);
    return trips.map((trip, at) => {
      const isProved = without.outcome === 'searched' && without.targets[at].outcome !== 'reached';
      if (trip.outcome !== 'blocked' || isProved) return trip;
      return { mover, target: trip.target, outcome: 'unproved', passes: false };
    });
  }

  private keep(mover: number, search: RouteResult): void {
    const { searches } = this;
    if (!searches.has(mover) && searches.size > MAX_KEPT_SEARCHES) {
      searches.delete([...searches.keys()][MAX_KEPT_SEARCHES]);
    }
    searches.set(mover, search);
  }

  private tripOf(mover: number, result: TargetResult): Trip {
    const { expect, within = Infinity } = this.rule;
    const { outcome, target } = result;
    if (outcome !== 'reached') return { mover, target, outcome, passes: expect === 'blocked' };
    const { length, isJustOver } = result;
    const isWithin = isJustOver ? length < within : length <= within;
    return { mover, target, outcome, length, passes: !expect && isWithin };
  }

  private queryOf(mover: number): RouteQuery {
    const { arrival, turn, size } = this.rule;
    const targets = this.targets.filter((n) => n !== mover);
    return { mover, targets, arrival, turn: turn !== undefined, size };
  }
}

/** A map's tiles are read only for a `collide` rule, so a mover with none passes through them. */
function ignoresWalls({ scene, pairing }: Layout, mover: number): boolean {
  if (!scene.tiles) return false;
  const { selectors } = pairing.profiles.of(mover);
  return !pairing.selectors.collisions.flat().some((it) => selectors.includes(it));
}

function mayHaveShapes({ rects, scene }: Layout): boolean {
  return rects.hasShapes || (scene.tiles?.length ?? 0) > 0;
}

const known = new WeakMap<Layout, readonly RouteCheck[] | 'slow'>();

/** Returns the result of each of a layout's `route` rules, in order. It may take seconds. */
export function checkRoutes(layout: Layout): readonly RouteCheck[] {
  let checks = known.get(layout);
  if (!checks || checks === 'slow') {
    checks = layout.scene.rules.routes.map((rule) => new RouteCheck(layout, rule));
    known.set(layout, checks);
  }
  return checks;
}

/** Like `checkRoutes`, but returns undefined rather than take long. */
export function checkRoutesQuickly(layout: Layout): readonly RouteCheck[] | undefined {
  let checks = known.get(layout);
  if (!checks) {
    const budget = new RouteBudget(QUICK_STEPS);
    const tried = layout.scene.rules.routes.flatMap((rule) =>
      budget.isSpent ? [] : new RouteCheck(layout, rule, budget),
    );
    known.set(layout, (checks = budget.isSpent ? 'slow' : tried));
  }
  return checks === 'slow' ? undefined : checks;
}
