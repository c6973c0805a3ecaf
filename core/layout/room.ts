// Finds where a rectangle would get no diagnostic: moved with its descendants, or trimmed.
import {
  depth,
  grow,
  hasArea,
  intersection,
  largestFreePart,
  MAX_EXACT,
  nearestFreePoint,
  ONE,
  translate,
  union,
  type Box,
  type Exact,
  type Point,
} from '../geometry';
import { TOUCHING } from '../scene';
import type { Layout } from './layout';

/**
 * Returns the shortest move after which `family`, some rectangles with their descendants, is free.
 * `ignored` holds the rectangles to ignore as obstacles, including the family.
 */
export function nearestFreeMove(
  layout: Layout,
  family: ReadonlySet<number>,
  ignored: ReadonlySet<number>,
): Point | undefined {
  const { rects } = layout;
  const moves = [...family]
    .filter((n) => !family.has(layout.parentOf(n) ?? -1))
    .map((n) => movesWithinRoom(layout, n))
    .reduce((all, own) => intersection(all, own));
  return nearestFreePoint(moves, ({ x, y }) => {
    for (const member of family) {
      const from = rects.box(member);
      const near = firstObstacle(layout, member, translate(from, x, y), ignored);
      if (!near) continue;
      // These moves would bring the member into that obstacle.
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

/** Returns the largest part of a rectangle's box that is free. */
export function largestFreeBox(layout: Layout, n: number): Box | undefined {
  const box = layout.rects.box(n);
  const inside = intersection(box, roomFor(layout, n));
  return largestFreePart(inside, (part) => firstObstacle(layout, n, part));
}

/** Returns the box, grown by its clearance, of anything that `n` would be reported with at `box`. */
function firstObstacle(
  layout: Layout,
  n: number,
  box: Box,
  except?: ReadonlySet<number>,
): Box | undefined {
  let first: number | undefined;
  const visit = (partner: number): boolean => {
    if (!except?.has(partner)) first = partner;
    return first === undefined;
  };
  layout.pairCodes.every((code) => layout.partners.forEach(n, code, visit, box));
  if (first !== undefined) {
    const obstacle = layout.rects.box(first);
    const gap = layout.gapBetween(n, first);
    // Two points overlap at a depth of 0.
    const mayTouch = !touchingCounts(layout) && depth(box, obstacle) > 0;
    return grow(obstacle, gap > 0 || mayTouch ? gap : stepOf(layout, n));
  }
  if (!layout.scene.tiles) return undefined;
  for (const solid of layout.constraintsOf(n).solidsNear(box)) {
    // A point or a line on the seam between two solid cells is inside them.
    const isThin = !hasArea(box);
    const gap = Math.max(solid.clearance, 0);
    const clearance = touchingCounts(layout) || (isThin && gap === 0) ? stepOf(layout, n) : gap;
    const obstacle = grow(solid.box, clearance);
    if (depth(box, obstacle) > 0) return obstacle;
  }
  return undefined;
}

function touchingCounts({ rule }: Layout): boolean {
  return rule.overlapAbove === TOUCHING;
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

/** Returns the box that a rectangle must stay in: its field, its map and its parent. */
function roomFor(layout: Layout, n: number): Box {
  const box = layout.rects.box(n);
  const { edge } = layout.scene;
  const parent = layout.confiningParent(n);
  // With no bounds, a rectangle at least does not cross to negative numbers.
  const field = layout.confiningBounds(n) ?? {
    left: box.left < 0 || edge ? -MAX_EXACT : 0,
    top: box.top < 0 || edge ? -MAX_EXACT : 0,
    right: MAX_EXACT,
    bottom: MAX_EXACT,
  };
  const onMap = edge ? intersection(field, union(edge, box)) : field;
  return parent === undefined ? onMap : intersection(onMap, layout.rects.box(parent));
}

/** Where touching is not enough, a rectangle keeps a round distance, and not just a millionth. */
function stepOf({ rects }: Layout, n: number): Exact {
  const { left, top, right, bottom } = rects.box(n);
  let step = ONE;
  while ([left, top, right, bottom].some((edge) => edge % step !== 0)) step /= 10;
  return step;
}
