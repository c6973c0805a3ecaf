// The picture of a route, as paths in pixels that the preview and SVG both draw.
import { boxOf, depth, union, type Box, type Point } from '../geometry';
import type { RouteCheck, Trip } from './check-routes';
import { lengthIn } from './messages';
import type { Opening } from './route';

export type RouteInk = 'success' | 'error' | 'info';

export interface RouteMark {
  readonly part: 'reachable' | 'band' | 'branches' | 'line' | 'target' | 'ghost' | 'bottleneck';
  /** SVG path data, which a canvas takes too. */
  readonly path: string;
  readonly ink: RouteInk;
  /** The opacity of its fill. */
  readonly fill?: number;
  readonly stroke?: { readonly width: number; readonly opacity?: number; readonly dash?: number[] };
}

/** A short text, centred on a point. */
export interface RouteTag extends Point {
  readonly text: string;
  readonly ink: RouteInk;
}

export interface RoutePicture {
  /** From the bottom to the top. */
  readonly marks: readonly RouteMark[];
  readonly tag?: RouteTag;
}

export interface FeaturedMover {
  readonly mover: number;
  readonly moverBox: Box;
  /** Its box at each corner. Empty if the route is blocked. */
  readonly path: readonly Box[];
}

type Project = (box: Box) => Box;

/** More routes than this in one picture could not be told apart. */
export const MAX_ROUTES_DRAWN = 6;
const MAX_BRANCHES = 300;
const CORNER_RADIUS = 9;
const ARROW = { length: 11, halfWidth: 5.5 };
export const ROUTE_TAG = { fontSize: 12, height: 20 };
const TAG_DISTANCE = 14;

/** Returns the trip that a route's picture is about: the first that fails, or else the longest. */
export function featuredTrip(check: RouteCheck): Trip | undefined {
  return check.failures.at(0) ?? check.longest ?? check.trips.at(0);
}

/** Returns the mover's box at each corner of the featured trip, or none if it has no route. */
export function featuredPath(check: RouteCheck): readonly Box[] {
  const trip = featuredTrip(check);
  const result = trip && check.resultOf(trip);
  return result?.outcome === 'reached' ? result.path() : [];
}

/** Returns the featured trip's mover, with its box and its path in pixels. */
export function featuredMover(check: RouteCheck, project: Project): FeaturedMover | undefined {
  const trip = featuredTrip(check);
  if (!trip) return undefined;
  const moverBox = project(check.layout.rects.box(trip.mover));
  return { mover: trip.mover, moverBox, path: featuredPath(check).map(project) };
}

/** Whether a mark is left out over the mover, so that the mover keeps its colour. */
export function sparesMover({ part }: RouteMark): boolean {
  return part === 'band' || part === 'reachable' || part === 'branches';
}

/** Returns the room that a tag takes, in a generous guess at any font. */
export function tagBox({ x, y, text }: RouteTag): Box {
  const width = 0.6 * ROUTE_TAG.fontSize * text.length + ROUTE_TAG.height;
  return boxOf(x - width / 2, y - ROUTE_TAG.height / 2, width, ROUTE_TAG.height);
}

export function routePicture(check: RouteCheck, project: Project): RoutePicture {
  const trip = featuredTrip(check);
  if (trip?.outcome === 'reached') return reachedPicture(check, trip, project);
  return trip?.target === undefined ? { marks: [] } : blockedPicture(check, trip, project);
}

function reachedPicture(
  check: RouteCheck,
  trip: Trip & { outcome: 'reached' },
  project: Project,
): RoutePicture {
  const ink = trip.passes ? 'success' : 'error';
  const boxes = featuredPath(check).map(project);
  const centres = lineOutside(boxes);
  const slides = boxes.slice(1).map((to, at) => [boxes[at], to] as const);
  const turns = slides.filter(isTurn).map(([from]) => circleAround(from));
  const sweeps = slides.filter((it) => !isTurn(it)).map(([from, to]) => union(from, to));
  const marks: RouteMark[] = [
    { part: 'band', path: sweeps.map(rectPath).join('') + turns.join(''), ink, fill: 0.2 },
    {
      part: 'branches',
      path: branchesOf(check, trip, project),
      ink,
      stroke: { width: 1.25, opacity: 0.55 },
    },
    { part: 'ghost', path: turns.join(''), ink, stroke: { width: 1, dash: [2, 3] } },
    {
      part: 'ghost',
      path: rectPath(boxes[boxes.length - 1]),
      ink,
      fill: 0.15,
      stroke: { width: 1.5, dash: [5, 3] },
    },
    { part: 'line', path: linePath(centres, ARROW.length - 1), ink, stroke: { width: 2.5 } },
    { part: 'line', path: arrowheadPath(centres), ink, fill: 1 },
  ];
  const { within } = check.rule;
  const show = (length: number): string => lengthIn(check.layout, length);
  const limit = trip.passes || within === undefined ? '' : `, not within ${show(within)}`;
  return { marks, tag: { ...middleOfLongestLeg(centres), text: show(trip.length) + limit, ink } };
}

/** The routes of the same mover to its other targets. */
function branchesOf(check: RouteCheck, trip: Trip, project: Project): string {
  const search = check.searchOf(trip.mover);
  if (search.outcome !== 'searched' || search.targets.length > MAX_BRANCHES) return '';
  const paths = search.targets.map((it) =>
    it.outcome === 'reached' && it.target !== trip.target
      ? linePath(lineOutside(it.path().map(project)))
      : '',
  );
  return paths.join('');
}

function blockedPicture(check: RouteCheck, trip: Trip, project: Project): RoutePicture {
  const { layout, trips } = check;
  const search = check.searchOf(trip.mover);
  const isBlocked = trip.outcome !== 'too-large' && search.outcome === 'searched';
  const reachable = isBlocked ? search.reachable().map(project) : [];
  const missed = trips
    .flatMap((it) => (it.mover === trip.mover && it.outcome !== 'reached' ? (it.target ?? []) : []))
    .slice(0, MAX_BRANCHES)
    .map((n) => project(layout.rects.box(n)));
  const ink = trip.passes ? 'success' : 'error';
  const marks: RouteMark[] = [
    {
      part: 'reachable',
      path: reachable.map(rectPath).join(''),
      ink: trip.passes ? ink : 'info',
      fill: 0.17,
    },
  ];
  if (trip.passes || trip.outcome === 'unproved') return { marks };
  const looks = missed.length > 1 ? { fill: 0.4 } : { stroke: { width: 2, dash: [5, 3] } };
  marks.push({ part: 'target', path: missed.map(rectPath).join(''), ink, ...looks });

  const bottleneck = check.bottleneckOf(trip);
  const opening = typeof bottleneck === 'object' ? bottleneck.opening : undefined;
  if (!opening) {
    const text = trip.outcome === 'too-large' ? 'does not fit' : 'out of reach';
    return { marks, tag: { ...centreOf(missed[0]), text, ink } };
  }
  const ghost = project(ghostIn(opening, check, trip));
  const gap = project(opening.box);
  const outline = opening.isTurn ? circleAround(ghost) : rectPath(ghost);
  marks.push(
    { part: 'ghost', path: outline, ink, fill: 0.14, stroke: { width: 1.5, dash: [5, 3] } },
    { part: 'bottleneck', path: dimensionPath(gap, opening.axis), ink, stroke: { width: 2.5 } },
  );
  const [width, needed] = [opening.width, opening.needed].map((it) => lengthIn(layout, it));
  const text = `${width} wide, needs ${needed}`;
  const around = opening.axis === 'x' ? ghost : union(ghost, gap);
  const tags = [around.top - TAG_DISTANCE, around.bottom + TAG_DISTANCE].map((y): RouteTag => ({
    x: centreOf(gap).x,
    y,
    text,
    ink,
  }));
  const mover = project(layout.rects.box(trip.mover));
  return { marks, tag: tags.find((tag) => depth(tagBox(tag), mover) <= 0) ?? tags[0] };
}

/** The mover, in the middle of the opening that it does not fit through. */
function ghostIn({ box, axis, needed }: Opening, { layout, rule }: RouteCheck, trip: Trip): Box {
  const { left, top, right, bottom } = layout.rects.box(trip.mover);
  let { width, height } = rule.size ?? { width: right - left, height: bottom - top };
  const [along, across] = axis === 'x' ? [width, height] : [height, width];
  const isTurned = along > needed || (across > along && across <= needed);
  if (rule.turn && isTurned) [width, height] = [height, width];
  const { x, y } = centreOf(box);
  return boxOf(x - width / 2, y - height / 2, width, height);
}

/** Where a mover is after a part of its path, from 0 to 1. `angle` is how far into a turn it is. */
export function poseAlong(path: readonly Box[], part: number): { box: Box; angle: number } {
  const slides = path.slice(1).map((to, at) => [path[at], to] as const);
  // A turn has no length, but takes as long to show as sliding by the mover's own size.
  const durations = slides.map((slide) =>
    isTurn(slide) ? diagonalOf(slide[0]) : distance(centreOf(slide[0]), centreOf(slide[1])),
  );
  let left = part * durations.reduce((sum, it) => sum + it, 0);
  for (const [at, [from, to]] of slides.entries()) {
    const done = left / durations[at];
    left -= durations[at];
    if (done >= 1) continue;
    if (isTurn([from, to])) return { box: from, angle: (done * Math.PI) / 2 };
    const [x, y] = [
      from.left + done * (to.left - from.left),
      from.top + done * (to.top - from.top),
    ];
    return { box: boxOf(x, y, from.right - from.left, from.bottom - from.top), angle: 0 };
  }
  return { box: path[path.length - 1], angle: 0 };
}

function isTurn([from, to]: readonly [Box, Box]): boolean {
  const widthOf = ({ left, right }: Box): number => right - left;
  return Math.abs(widthOf(from) - widthOf(to)) > 1e-3;
}

function centreOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

function diagonalOf({ left, top, right, bottom }: Box): number {
  return Math.hypot(right - left, bottom - top);
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** Returns the point that is `length` from `from` on the way to `to`. */
function toward(from: Point, to: Point, length: number): Point {
  const part = length / (distance(from, to) || 1);
  return { x: from.x + part * (to.x - from.x), y: from.y + part * (to.y - from.y) };
}

/** Returns the line that a mover's centre follows, from where it leaves the mover and its label. */
function lineOutside(path: readonly Box[]): Point[] {
  const { left, top, right, bottom } = path[0];
  const clamped = ({ x, y }: Point): Point => ({
    x: Math.min(Math.max(x, left), right),
    y: Math.min(Math.max(y, top), bottom),
  });
  const centres = path.map(centreOf);
  const first = centres.findIndex((point) => distance(point, clamped(point)) > ARROW.length);
  const isFirstLegOut =
    first > 0 && distance(centres[first - 1], clamped(centres[first - 1])) === 0;
  return isFirstLegOut ? [clamped(centres[first]), ...centres.slice(first)] : centres;
}

function middleOfLongestLeg(points: readonly Point[]): Point {
  let [middle, longest] = [points[0], 0];
  points.slice(1).forEach((to, at) => {
    const length = distance(points[at], to);
    if (length > longest) [middle, longest] = [toward(points[at], to, length / 2), length];
  });
  return middle;
}

function pair({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}

/** Clockwise, like `circleAround`, so that overlapping shapes in one path fill as their union. */
export function rectPath({ left, top, right, bottom }: Box): string {
  return `M${pair({ x: left, y: top })}H${rounded(right)}V${rounded(bottom)}H${rounded(left)}Z`;
}

function circleAround(box: Box): string {
  const [{ x, y }, radius] = [centreOf(box), rounded(diagonalOf(box) / 2)];
  const arcTo = (end: number): string => `A${radius} ${radius} 0 0 1 ${pair({ x: end, y })}`;
  return `M${pair({ x: x - radius, y })}${arcTo(x + radius)}${arcTo(x - radius)}Z`;
}

function distinct(points: readonly Point[]): Point[] {
  return points.filter((point, index) => index === 0 || distance(point, points[index - 1]) > 0.01);
}

/** A line with round corners, which stops `shortBy` before its end. */
function linePath(all: readonly Point[], shortBy = 0): string {
  const points = distinct(all);
  const legs = points.slice(1).map((corner, index) => {
    const [before, after] = [points[index], points.at(index + 2)];
    const length = distance(before, corner);
    if (!after) return `L${pair(toward(corner, before, Math.min(shortBy, length / 2)))}`;
    const radius = Math.min(CORNER_RADIUS, length / 2, distance(corner, after) / 2);
    return `L${pair(toward(corner, before, radius))}Q${pair(corner)} ${pair(toward(corner, after, radius))}`;
  });
  return `M${pair(points[0])}${legs.join('')}`;
}

function arrowheadPath(all: readonly Point[]): string {
  const points = distinct(all);
  if (points.length < 2) return '';
  const [before, tip] = points.slice(-2);
  const base = toward(tip, before, ARROW.length);
  const aside = ARROW.halfWidth / ARROW.length;
  const [dx, dy] = [(tip.y - base.y) * aside, (base.x - tip.x) * aside];
  const wings = [1, -1].map((sign) => pair({ x: base.x + sign * dx, y: base.y + sign * dy }));
  return `M${pair(tip)}L${wings.join('L')}Z`;
}

/** A measuring line across a gap, with a bar at each end. */
function dimensionPath(gap: Box, axis: 'x' | 'y'): string {
  const { x, y } = centreOf(gap);
  const point = (along: number, aside: number): string =>
    pair(axis === 'x' ? { x: along, y: y + aside } : { x: x + aside, y: along });
  const [start, end] = axis === 'x' ? [gap.left, gap.right] : [gap.top, gap.bottom];
  const bars = [start, end].map((along) => `M${point(along, -7)}L${point(along, 7)}`);
  return `M${point(start, 0)}L${point(end, 0)}${bars.join('')}`;
}
