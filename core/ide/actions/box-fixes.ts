// Fixes that change where a rectangle is, or how large.
import type { DocumentLayout } from '../../document';
import { planBoxes, type Editable } from '../../edits';
import { familyOf, Move } from '../../edits/layout';
import { listed, type Code } from '../../diagnostics';
import {
  contains,
  formatExact,
  intersection,
  isSameBox,
  ONE,
  union,
  type Box,
  type Exact,
} from '../../geometry';
import { largestFreeBox, nearestFreeMove, regionOf } from '../../layout';
import type { Refusal } from '../../scene';
import type { Fix } from './fix';

/** The search tries each member at each place, and an editor is waiting. */
const LARGEST_MOVED_FAMILY = 500;

/**
 * The shortest first, and each worked out on demand. What follows by a formula is taken to give
 * way, and, since it may not, then to stay.
 */
export function* moveFixes(
  document: Editable,
  placed: DocumentLayout,
  n: number,
  code: Code,
): Generator<Fix> {
  const { layout, origins } = placed;
  const { rects } = layout;
  const { first, end } = origins.copiesOf(n);
  if (end - first > LARGEST_MOVED_FAMILY) return;
  const family = familyOf(placed, [n]);
  if (family.size > LARGEST_MOVED_FAMILY) return;
  const move = new Move(document, placed, family, ONE);
  for (const givesWay of move.changed.size > family.size ? [move.changed, family] : [family]) {
    const by = nearestFreeMove(layout, family, givesWay);
    if (!by) continue;
    const way = listed([...stride(by.x, 'left', 'right'), ...stride(by.y, 'up', 'down')]);
    const title =
      code === 'out-of-bounds' || code === 'outside-parent'
        ? `Bring ${rects.title(n)} inside ${code === 'out-of-bounds' ? 'the bounds' : 'its parent'} (${way})`
        : `Move ${rects.title(n)} to the nearest free place (${way})`;
    yield* asFix(title, move.plan(by));
  }
}

export function trimFix(document: Editable, placed: DocumentLayout, n: number, code: Code): Fix[] {
  const { layout } = placed;
  const { rects } = layout;
  const { first } = placed.origins.copiesOf(n);
  const trimTo = (box: Box | undefined, what: string): Fix[] => {
    if (!box || box.left >= box.right || box.top >= box.bottom) return [];
    const plan = planBoxes(document, placed, new Map([[n, box]]));
    // To keep a later copy in its place, the planner would move the whole row.
    if ('refusal' in plan || !contains(rects.box(first), plan.placed.layout.rects.box(first)))
      return [];
    return asFix(`Trim ${rects.title(n)} to ${what} (${regionOf(box)})`, plan);
  };
  const free = largestFreeBox(layout, n);
  // A child that covers its siblings too has no free part worth keeping, or none at all.
  const parent = code === 'outside-parent' ? layout.confiningParent(n) : undefined;
  const inside = parent === undefined ? undefined : intersection(rects.box(n), rects.box(parent));
  const isSame = free && inside && isSameBox(free, inside);
  return [...trimTo(isSame ? undefined : inside, 'its parent'), ...trimTo(free, 'fit')];
}

/** Its other children stay where they are, also those that are placed from its corner. */
export function growParentFix(document: Editable, placed: DocumentLayout, n: number): Fix[] {
  const { layout, origins } = placed;
  const { rects } = layout;
  const parent = layout.confiningParent(n);
  if (parent === undefined) return [];
  const old = rects.box(parent);
  let box = old;
  for (let { first: copy, end } = origins.copiesOf(n); copy < end; copy++) {
    if (layout.parentOf(copy) === parent) box = union(box, rects.box(copy));
  }
  const keepsCorner = box.left === old.left && box.top === old.top;
  const family = keepsCorner ? [] : [...layout.withDescendants([parent])];
  const wanted = new Map(family.map((it) => [it, rects.box(it)])).set(parent, box);
  const title = `Grow ${rects.title(parent)} to hold ${rects.title(n)} (${regionOf(box)})`;
  return asFix(title, planBoxes(document, placed, wanted));
}

function asFix(title: string, plan: Pick<Fix, 'edits'> | Refusal): Fix[] {
  return 'refusal' in plan ? [] : [{ title, edits: plan.edits }];
}

function stride(by: Exact, back: string, forth: string): string[] {
  return by === 0 ? [] : [`${formatExact(Math.abs(by))} ${by < 0 ? back : forth}`];
}
