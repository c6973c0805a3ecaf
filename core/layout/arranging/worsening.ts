import {
  depth,
  grow,
  intersection,
  isSameBox,
  numbersOf,
  type Box,
  type Exact,
} from '../../geometry';
import type { Layout } from '../layout';
import { Rearrangement } from './rearrangement';

/** Whether a later version of a layout has a diagnostic that the earlier lacks, or a deeper one. */
export function worsens(before: Layout, after: Layout): boolean {
  const { marks } = after;
  // With more or fewer copies, no rectangle can be told to be the same.
  if (marks.length !== before.marks.length) return marks.some((it) => it !== 0);
  const [was, now] = [before, after].map((layout) => new Rearrangement(layout));
  const isPairWorse = (a: number, b: number): boolean => {
    if (!before.diagnosticBetween(a, b)) return true;
    const [earlier, later] = [before, after].map((layout) => measuresOfPair(layout, a, b));
    return hasGrown(earlier, later);
  };
  return marks.some((mark, n) => {
    if (mark === 0) return false;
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
