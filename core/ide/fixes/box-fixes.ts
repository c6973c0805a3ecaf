// Fixes that change where a rectangle is, or how large.
import type { PlacedScene } from '../../document';
import { planBoxes, type Editable } from '../../edits';
import type { Code } from '../../findings/codes';
import { listed } from '../../findings/prose';
import { translate, type Box } from '../../geometry/box';
import { formatExact, type Exact } from '../../geometry/exact';
import { regionOf } from '../../layout/rect-findings';
import { largestFreeBox, nearestFreeMove } from '../../layout/room';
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

export function trimFix(document: Editable, placed: PlacedScene, n: number): Fix[] {
  const box = largestFreeBox(placed.layout, n);
  if (!box) return [];
  const title = `Trim ${placed.layout.rects.title(n)} to fit (${regionOf(box)})`;
  return planned(title, document, placed, new Map([[n, box]]));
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
