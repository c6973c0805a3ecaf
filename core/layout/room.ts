// Where a rectangle would get no finding: moved with all that is nested in it, or cut down.
import { intersection, translate, type Box } from '../geometry/box';
import { MAX_EXACT, ONE, type Exact } from '../geometry/exact';
import { largestFreePart, nearestFreePoint, type Point } from '../geometry/free-space';
import type { Layout } from './layout';
import { confiningParent } from './marks';
import { pairCodesOf, TOUCHING } from './overlap-rule';

/** The shortest move after which `family`, a rectangle and then its descendants, is free. */
export function nearestFreeMove(layout: Layout, family: readonly number[]): Point | undefined {
  const { rects } = layout;
  const [n] = family;
  const [box, room] = [rects.box(n), roomFor(layout, n)];
  const clearance = clearanceFor(layout, box);
  const moving = new Set(family);
  const moves: Box = {
    left: room.left - box.left,
    top: room.top - box.top,
    right: room.right - box.right,
    bottom: room.bottom - box.bottom,
  };
  return nearestFreePoint(moves, ({ x, y }) => {
    for (const member of family) {
      const from = rects.box(member);
      const partner = firstPartner(layout, member, translate(from, x, y), moving);
      if (partner === undefined) continue;
      // The moves that would bring this member too near to that partner.
      const near = grown(rects.box(partner), clearance);
      return {
        left: near.left - from.right,
        top: near.top - from.bottom,
        right: near.right - from.left,
        bottom: near.bottom - from.top,
      };
    }
    return undefined;
  });
}

/** The most that a rectangle can keep of its box. */
export function largestFreeBox(layout: Layout, n: number): Box | undefined {
  const box = layout.rects.box(n);
  const clearance = clearanceFor(layout, box);
  return largestFreePart(intersection(box, roomFor(layout, n)), (part) => {
    const partner = firstPartner(layout, n, part);
    return partner === undefined ? undefined : grown(layout.rects.box(partner), clearance);
  });
}

function firstPartner(
  layout: Layout,
  n: number,
  box: Box,
  except?: ReadonlySet<number>,
): number | undefined {
  let first: number | undefined;
  const visit = (partner: number): boolean => {
    if (!except?.has(partner)) first = partner;
    return first === undefined;
  };
  pairCodesOf(layout.pairing.rule).every((code) => layout.partners.forEach(n, code, visit, box));
  return first;
}

/** Within its field and its parent. With no bounds, it does not cross to negative numbers. */
function roomFor({ rects, bounds, pairing }: Layout, n: number): Box {
  const { left, top } = rects.box(n);
  const isBounded = bounds && !pairing.profiles.of(n).ignores.includes('out-of-bounds');
  const field = isBounded
    ? bounds
    : {
        left: left < 0 ? -MAX_EXACT : 0,
        top: top < 0 ? -MAX_EXACT : 0,
        right: MAX_EXACT,
        bottom: MAX_EXACT,
      };
  const parent = confiningParent(pairing, n);
  return parent === undefined ? field : intersection(field, rects.box(parent));
}

/** How far from a neighbour to land. Where touching counts, that is a round step, not a millionth. */
function clearanceFor({ pairing: { rule } }: Layout, box: Box): Exact {
  if (rule.overlapAbove !== TOUCHING) return Math.max(0, -rule.reportAbove);
  let step = ONE;
  while ([box.left, box.top, box.right, box.bottom].some((edge) => edge % step !== 0)) step /= 10;
  return step;
}

function grown(box: Box, by: Exact): Box {
  return { left: box.left - by, top: box.top - by, right: box.right + by, bottom: box.bottom + by };
}
