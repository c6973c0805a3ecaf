// Fixes that change where a rectangle is, or how large.
import type { PlacedLayout } from '../../document/document';
import type { Code } from '../../findings/codes';
import { listed } from '../../findings/prose';
import { translate } from '../../geometry/box';
import { formatExact, type Exact } from '../../geometry/exact';
import { regionOf } from '../../layout/rect-findings';
import { largestFreeBox, nearestFreeMove } from '../../layout/room';
import { setRectBox } from '../rect-edits';
import type { Fix } from './fix';

/** The search tries each member at each place, and an editor is waiting. */
const LARGEST_MOVED_FAMILY = 200;

export function moveFix(placed: PlacedLayout, n: number, code: Code): Fix[] {
  const { layout } = placed;
  const { rects } = layout;
  const family = layout.familyOf(n);
  const move = family.length <= LARGEST_MOVED_FAMILY ? nearestFreeMove(layout, family) : undefined;
  if (!move) return [];
  const way = listed([...stride(move.x, 'left', 'right'), ...stride(move.y, 'up', 'down')]);
  const title =
    code === 'out-of-bounds' || code === 'outside-parent'
      ? `Bring ${rects.title(n)} inside ${code === 'out-of-bounds' ? 'the bounds' : 'its parent'} (${way})`
      : `Move ${rects.title(n)} to the nearest free place (${way})`;
  const edits = family.flatMap((it) =>
    setRectBox(placed, it, translate(rects.box(it), move.x, move.y)),
  );
  return [{ title, edits }];
}

export function trimFix(placed: PlacedLayout, n: number): Fix[] {
  const box = largestFreeBox(placed.layout, n);
  if (!box) return [];
  const title = `Trim ${placed.layout.rects.title(n)} to fit (${regionOf(box)})`;
  return [{ title, edits: setRectBox(placed, n, box) }];
}

function stride(by: Exact, back: string, forth: string): string[] {
  return by === 0 ? [] : [`${formatExact(Math.abs(by))} ${by < 0 ? back : forth}`];
}
