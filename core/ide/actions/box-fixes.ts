// Fixes that change where a rectangle is, or how large.
import type { PlacedScene } from '../../document';
import { planBoxes, type Editable } from '../../edits';
import { listed, type Code } from '../../findings';
import {
  formatExact,
  intersection,
  isSameBox,
  translate,
  union,
  type Box,
  type Exact,
} from '../../geometry';
import { largestFreeBox, nearestFreeMove, regionOf } from '../../layout';
import type { Fix } from './fix';

/** The search tries each member at each place, and an editor is waiting. */
const LARGEST_MOVED_FAMILY = 200;

export function moveFix(document: Editable, placed: PlacedScene, n: number, code: Code): Fix[] {
  const { layout } = placed;
  const { rects } = layout;
  const family = [...layout.withDescendants([n])];
  const move = family.length <= LARGEST_MOVED_FAMILY ? nearestFreeMove(layout, family) : undefined;
  if (!move) return [];
  const way = listed([...stride(move.x, 'left', 'right'), ...stride(move.y, 'up', 'down')]);
  const title =
    code === 'out-of-bounds' || code === 'outside-parent'
      ? `Bring ${rects.title(n)} inside ${code === 'out-of-bounds' ? 'the bounds' : 'its parent'} (${way})`
      : `Move ${rects.title(n)} to the nearest free place (${way})`;
  const wanted = new Map(family.map((it) => [it, translate(rects.box(it), move.x, move.y)]));
  return planned(title, document, placed, wanted);
}

export function trimFix(document: Editable, placed: PlacedScene, n: number, code: Code): Fix[] {
  const { layout } = placed;
  const { rects } = layout;
  const trimTo = (box: Box | undefined, what: string): Fix[] =>
    box && box.left < box.right && box.top < box.bottom
      ? planned(
          `Trim ${rects.title(n)} to ${what} (${regionOf(box)})`,
          document,
          placed,
          new Map([[n, box]]),
        )
      : [];
  const free = largestFreeBox(layout, n);
  // A child that covers its siblings too has no free part worth keeping, or none at all.
  const parent = code === 'outside-parent' ? layout.confiningParent(n) : undefined;
  const inside = parent === undefined ? undefined : intersection(rects.box(n), rects.box(parent));
  const isSame = free && inside && isSameBox(free, inside);
  return [...trimTo(isSame ? undefined : inside, 'its parent'), ...trimTo(free, 'fit')];
}

/** Its other children stay where they are, also those that are placed from its corner. */
export function growParentFix(document: Editable, placed: PlacedScene, n: number): Fix[] {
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
  return planned(
    `Grow ${rects.title(parent)} to hold ${rects.title(n)} (${regionOf(box)})`,
    document,
    placed,
    wanted,
  );
}

function planned(
  title: string,
  document: Editable,
  placed: PlacedScene,
  wanted: ReadonlyMap<number, Box>,
): Fix[] {
  const plan = planBoxes(document, placed, wanted);
  return 'refusal' in plan ? [] : [{ title, edits: plan.edits }];
}

function stride(by: Exact, back: string, forth: string): string[] {
  return by === 0 ? [] : [`${formatExact(Math.abs(by))} ${by < 0 ? back : forth}`];
}
