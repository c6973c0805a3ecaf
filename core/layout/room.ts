// Where a rectangle would get no diagnostic: moved with all that is nested in it, or cut down.
import {
  grow,
  intersection,
  largestFreePart,
  MAX_EXACT,
  nearestFreePoint,
  ONE,
  translate,
  type Box,
  type Exact,
  type Point,
} from '../geometry';
import { TOUCHING } from '../scene';
import type { Layout } from './layout';

/**
 * The shortest move after which `family`, some rectangles with their descendants, is free. They
 * are among what `givesWay`, which is no obstacle.
 */
export function nearestFreeMove(
  layout: Layout,
  family: ReadonlySet<number>,
  givesWay: ReadonlySet<number>,
): Point | undefined {
  const { rects } = layout;
  const moves = [...family]
    .filter((n) => !family.has(layout.parentOf(n) ?? -1))
    .map((n) => movesWithinRoom(layout, n))
    .reduce((all, own) => intersection(all, own));
  return nearestFreePoint(moves, ({ x, y }) => {
    for (const member of family) {
      const from = rects.box(member);
      const partner = firstPartner(layout, member, translate(from, x, y), givesWay);
      if (partner === undefined) continue;
      // The moves that would bring this member too near to that partner.
      const near = grow(rects.box(partner), clearanceOf(layout, member, partner));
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
  return largestFreePart(intersection(box, roomFor(layout, n)), (part) => {
    const partner = firstPartner(layout, n, part);
    if (partner === undefined) return undefined;
    return grow(layout.rects.box(partner), clearanceOf(layout, n, partner));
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
  layout.pairCodes.every((code) => layout.partners.forEach(n, code, visit, box));
  return first;
}

function movesWithinRoom(layout: Layout, n: number): Box {
  const [box, room] = [layout.rects.box(n), roomFor(layout, n)];
  return {
    left: room.left - box.left,
    top: room.top - box.top,
    right: room.right - box.right,
    bottom: room.bottom - box.bottom,
  };
}

/** Within its field and its parent. With no bounds, it does not cross to negative numbers. */
function roomFor(layout: Layout, n: number): Box {
  const { left, top } = layout.rects.box(n);
  const field = layout.confiningBounds(n) ?? {
    left: left < 0 ? -MAX_EXACT : 0,
    top: top < 0 ? -MAX_EXACT : 0,
    right: MAX_EXACT,
    bottom: MAX_EXACT,
  };
  const parent = layout.confiningParent(n);
  return parent === undefined ? field : intersection(field, layout.rects.box(parent));
}

/** How far from a partner to land. Where touching counts, that is a round step, not a millionth. */
function clearanceOf(layout: Layout, n: number, partner: number): Exact {
  const gap = layout.gapBetween(n, partner);
  if (gap > 0 || layout.rule.overlapAbove !== TOUCHING) return gap;
  const { left, top, right, bottom } = layout.rects.box(n);
  let step = ONE;
  while ([left, top, right, bottom].some((edge) => edge % step !== 0)) step /= 10;
  return step;
}
