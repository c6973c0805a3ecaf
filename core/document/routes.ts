// The diagnostics of `route` rules, and their results as tests.
import { diagnostic, inFile, lineInFile, placeOf } from '../diagnostics';
import type { Diagnostic, FieldLine, FileLine, Place, Related } from '../diagnostics';
import { titleOf } from '../layout';
import { checkRoutes, checkRoutesQuickly, describeFailure, describeRoute } from '../routes';
import { routeSummary, routeTitle, type RouteCheck, type Trip } from '../routes';
import type { RuleLine } from '../syntax';
import type { DocumentField, DocumentLayout } from './fields';

/** `quick` leaves out the routes of any layout that would take a noticeable time. */
export type RouteEffort = 'all' | 'quick';

/** The result of one `route` rule in one field. It is plain JSON, so a worker can post it. */
export interface RouteReport {
  readonly field: number;
  /** The rule's line. In another tool's file, it is the line of the first mover. */
  readonly line: FileLine;
  /** Such as `sofa into study`. */
  readonly title: string;
  readonly passes: boolean;
  readonly message: string;
  /** A few words, such as `length 97`. */
  readonly hint: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** In a map, only this many failures of a rule get an error each, since each takes more searches. */
const MAX_EXPLAINED = 20;

/** A report whose lines count from the field's first, so that it outlives edits above the field. */
type OwnReport = Omit<RouteReport, 'field' | 'line'> & { readonly line: FieldLine };

const known = new WeakMap<RouteCheck, OwnReport>();

/** Returns the result of each route of some fields, such as a document's, in order. */
export function routeReports(
  { fields }: { readonly fields: readonly DocumentField[] },
  effort: RouteEffort = 'all',
): RouteReport[] {
  return fields.filter(hasRoutes).flatMap((field) => {
    const checks = (effort === 'all' ? checkRoutes : checkRoutesQuickly)(field.layout) ?? [];
    return checks.flatMap((check, at) => {
      const line = field.ruleLines?.routes[at];
      if (!line && !appliesToMap(check)) return [];
      const report = known.get(check) ?? reportOf(field, check, line);
      known.set(check, report);
      return {
        ...report,
        field: field.number,
        line: lineInFile(field, report.line),
        diagnostics: report.diagnostics.map((it) => inFile(field, it)),
      };
    });
  });
}

/** Whether `quick` leaves out any route. */
export function hasSlowRoutes({ fields }: { readonly fields: readonly DocumentField[] }): boolean {
  return fields.filter(hasRoutes).some(({ layout }) => !checkRoutesQuickly(layout));
}

/** The rules of a map are for many files. A route applies to each that has a mover. */
function appliesToMap({ untestable, rule }: RouteCheck): boolean {
  if (untestable === 'no-target') return rule.expect === undefined;
  return untestable !== 'no-mover' && untestable !== 'only-itself';
}

function hasRoutes(field: DocumentField): field is DocumentLayout {
  return field.kind === 'layout' && (field.hasRoutes ?? (field.ruleLines?.routes.length ?? 0) > 0);
}

function reportOf(
  field: DocumentLayout,
  check: RouteCheck,
  line: RuleLine<'route'> | undefined,
): OwnReport {
  const message = describeRoute(check);
  return {
    line: line?.line ?? field.origins.line(check.movers[0]),
    title: routeTitle(check.rule),
    passes: check.passes,
    message,
    hint: routeSummary(check),
    diagnostics: line ? onRuleLine(field, check, line, message) : onObjects(field, check, message),
  };
}

function onRuleLine(
  field: DocumentLayout,
  check: RouteCheck,
  { line, statement }: RuleLine<'route'>,
  message: string,
): Diagnostic[] {
  if (check.passes || followsFromOtherError(check)) return [];
  const place = placeOf(line, { start: statement.keyword.start, end: statement.selectors[1].end });
  return [failure(field, check, check.failures.at(0), place, message)];
}

/** A selector that matches nothing has its own error. So has a broken line, which may be a wall. */
function followsFromOtherError({ layout, rule, untestable, failures }: RouteCheck): boolean {
  const hasBrokenRects = layout.rects.brokenCount > 0;
  if (untestable === 'iou') return false;
  if (!untestable) return hasBrokenRects && !!rule.expect && failures[0].outcome === 'reached';
  const matched = layout.matchedSelectors();
  return (
    hasBrokenRects || rule.selectors.some((selector) => selector !== null && !matched.has(selector))
  );
}

/** Each error stands on the target that cannot be reached, or on a mover that cannot start. */
function onObjects(field: DocumentLayout, check: RouteCheck, message: string): Diagnostic[] {
  const { origins } = field;
  if (check.untestable) {
    const code = check.untestable === 'no-walls' ? 'unchecked' : 'test-failed';
    return [diagnostic(code, origins.place(check.movers[0]), message)];
  }
  const byObject = new Map<number, Trip>();
  for (const trip of check.failures.toReversed()) byObject.set(trip.target ?? trip.mover, trip);
  const failed = [...byObject].sort(([a], [b]) => a - b);
  return failed.slice(0, MAX_EXPLAINED).map(([n, trip], at) => {
    const rest = at === MAX_EXPLAINED - 1 ? failed.length - MAX_EXPLAINED : 0;
    const more = rest > 0 ? ` The route fails for ${rest} more.` : '';
    return failure(field, check, trip, origins.place(n), describeFailure(check, trip) + more);
  });
}

/** The error links to what is in the way. */
function failure(
  { layout, origins }: DocumentLayout,
  check: RouteCheck,
  trip: Trip | undefined,
  place: Place,
  message: string,
): Diagnostic {
  const bottleneck = trip && check.bottleneckOf(trip);
  const sides = typeof bottleneck === 'object' ? (bottleneck.opening?.between ?? []) : [];
  const related = (trip?.outcome === 'collides' ? [trip.obstacle] : sides).flatMap(
    (barrier): Related[] => {
      if (!('n' in barrier)) return [];
      const { line, start, end } = origins.place(barrier.n);
      return [{ line, start, end, message: `${titleOf(layout, barrier.n)} is in the way` }];
    },
  );
  const code = trip?.outcome === 'unproved' ? 'unchecked' : 'test-failed';
  return diagnostic(code, place, message, related.length > 0 ? { related } : undefined);
}
