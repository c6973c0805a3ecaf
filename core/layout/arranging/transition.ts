// Slide mode's check for changes that are not a plain move: a resize, or what formulas make of a move.
import { BoxIndex, depth, grow, intersection, isSameBox, numbersOf, union } from '../../geometry';
import type { Box, Exact } from '../../geometry';
import type { Layout } from '../layout';
import { Rearrangement } from './rearrangement';
import { roundTo } from './steps';

/**
 * Returns how far a number can go from `from` toward `to`, in steps of `unit`, with no collision on
 * the way. `layoutAt` returns the layout for a value, or undefined if there is none.
 */
export function furthestFree(
  from: Exact,
  to: Exact,
  unit: Exact,
  layoutAt: (value: Exact) => Layout | undefined,
): Exact {
  const start = from === to ? undefined : layoutAt(from);
  if (!start) return from;
  const isFree = (value: Exact): boolean => isFreeTransition(start, layoutAt(value));
  if (isFree(to)) return to;
  let [free, blocked] = [from, to];
  for (;;) {
    const middle = free + roundTo((blocked - free) / 2, unit);
    if (middle === free || Math.abs(middle - free) >= Math.abs(blocked - free)) return free;
    if (isFree(middle)) free = middle;
    else blocked = middle;
  }
}

/** Whether every edge can travel straight from one layout to the other with no collision. */
export function isFreeTransition(before: Layout, after: Layout | undefined): boolean {
  return after !== undefined && !worsens(before, after) && !passesThrough(before, after);
}

/** The rectangles whose boxes differ. There are none if the number of copies has changed. */
export function changedBetween({ rects: before }: Layout, { rects: after }: Layout): number[] {
  const changed: number[] = [];
  for (let n = 0; before.count === after.count && n < before.count; n++) {
    if (before.hasBox(n) && !isSameBox(before.box(n), after.box(n))) changed.push(n);
  }
  return changed;
}

/** Two rectangles stay clear of each other if the same side separates them before and after. */
function passesThrough(before: Layout, after: Layout): boolean {
  // Under `iou=`, a rectangle may pass through any that it shares too little with.
  if (after.rule.iou) return false;
  const staysClear = (a: number, b: number): boolean => {
    const clearance = after.constraintsOf(a).clearanceFrom(b);
    if (clearance === undefined) return true;
    const [earlier, later] = [before, after].map(({ rects }) => depths(rects.box(a), rects.box(b)));
    const allowed = Math.max(-clearance, Math.min(...earlier));
    return earlier.some((it, side) => it <= allowed && later[side] <= allowed);
  };
  const changed = changedBetween(before, after);
  const paths = changed.map((n) => union(before.rects.box(n), after.rects.box(n)));
  const pathIndex = BoxIndex.of(
    new Float64Array(paths.flatMap(({ left, top, right, bottom }) => [left, top, right, bottom])),
  );
  const deeperThan = -after.widestGap - 1;
  return changed.some((n, at) => {
    const box = paths[at];
    return (
      !after.index.search({ box, deeperThan, visit: (other) => staysClear(n, other) }) ||
      !pathIndex.search({ box, deeperThan, visit: (other) => staysClear(n, changed[other]) })
    );
  });
}

/** How far `a` reaches past each side of `b`. */
function depths(a: Box, b: Box): Exact[] {
  return [a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top];
}

/** Whether `after` has a warning that `before` lacks, or a deeper one. */
function worsens(before: Layout, after: Layout): boolean {
  const { problems } = after;
  // With more or fewer copies, rectangles cannot be matched up.
  if (problems.length !== before.problems.length) return problems.some((it) => it !== 0);
  const [was, now] = [before, after].map((layout) => new Rearrangement(layout));
  const isPairWorse = (a: number, b: number): boolean => {
    if (!before.diagnosticBetween(a, b)) return true;
    const [earlier, later] = [before, after].map((layout) => measuresOfPair(layout, a, b));
    return hasGrown(earlier, later);
  };
  return problems.some((flags, n) => {
    if (flags === 0 && !after.hasPartner(n)) return false;
    if (!before.rects.hasBox(n) || hasGrown(overhangs(was, n), overhangs(now, n))) return true;
    if (isSameBox(was.box(n), now.box(n))) return false;
    return after.pairCodes.some(
      (code) => !after.partners.forEach(n, code, (other) => !isPairWorse(n, other)),
    );
  });
}

/** Their depth, their shared area, and how much of the clearance is covered along each axis. */
function measuresOfPair(layout: Layout, a: number, b: number): Exact[] {
  const [own, theirs] = [layout.rects.box(a), layout.rects.box(b)];
  const gap = layout.reportsPair(a, b, 'too-close') ? layout.gapBetween(a, b) : 0;
  const [, , width, height] = numbersOf(intersection(own, grow(theirs, gap)));
  const deep = depth(own, theirs);
  const [, , across, down] = numbersOf(intersection(own, theirs));
  return [deep, deep > 0 ? across * down : 0, width, height];
}

/** How far a rectangle reaches past each side of each of its limits. */
function overhangs(shown: Rearrangement, n: number): Exact[] {
  const box = shown.box(n);
  const past = ({ left, top, right, bottom }: Box): Exact[] =>
    [left - box.left, top - box.top, box.right - right, box.bottom - bottom].map((it) =>
      Math.max(it, 0),
    );
  return shown.limitsOf(n).flatMap((limit) => past(limit.box));
}

function hasGrown(earlier: readonly Exact[], later: readonly Exact[]): boolean {
  return later.some((it, at) => it > earlier[at]);
}
