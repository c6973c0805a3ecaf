// Fixes that move or resize a rectangle. Labels and true shapes get only what suits them.
import type { TextEdit } from 'vscode-languageserver-types';
import { inFile, listed, manualFix, type Fix } from '../diagnostics';
import type { DocumentLayout } from '../document';
import { planBoxes, replace } from '../edits';
import { familyOf, Move } from '../edits/layout';
import { contains, formatExact, hasArea, intersection, isSameBox, ONE, union } from '../geometry';
import type { Box, Exact } from '../geometry';
import { largestFreeBox, nearestFreeMove, regionOf, titleOf } from '../layout';
import type { Refusal } from '../scene';
import type { FixTarget } from './target';

/** The search tries each member at each place, and an editor is waiting. */
const MAX_MOVED_FAMILY = 500;

/** Returns the edits that should give rectangles these boxes. The caller must test the result. */
export function setBoxEdits(
  field: DocumentLayout,
  wanted: ReadonlyMap<number, Box>,
): TextEdit[] | undefined {
  const replacements = field.origins.rewrite(wanted);
  if ('refusal' in replacements) return undefined;
  return replacements.map((it) => replace(inFile(field, it), it.text));
}

/**
 * Yields moves, shortest first. It first assumes that whatever follows by a formula gets out of the
 * way, and then that it stays.
 */
export function* moveFixes({ document, field, n }: FixTarget, goal: string): Generator<Fix> {
  const { layout, origins } = field;
  const { first, end } = origins.copiesOf(n);
  if (layout.scene.objects?.areLabels || end - first > MAX_MOVED_FAMILY) return;
  const family = familyOf(field, [n]);
  if (family.size > MAX_MOVED_FAMILY) return;
  const move = new Move(document, field, family, ONE);
  for (const ignored of move.changed.size > family.size ? [move.changed, family] : [family]) {
    const by = nearestFreeMove(layout, family, ignored);
    if (!by) continue;
    const way = listed([...distance(by.x, 'left', 'right'), ...distance(by.y, 'up', 'down')]);
    yield* asFix(`Move ${titleOf(layout, n)} ${goal} (${way})`, move.plan(by));
  }
}

export function trimFix(target: FixTarget): Fix[] {
  const { layout } = target.field;
  if (layout.scene.objects?.areLabels || layout.rects.shape(target.n)) return [];
  return trimTo(target, largestFreeBox(layout, target.n), 'fit');
}

/** For a child that also overlaps its siblings, so that its free part is smaller, or nothing. */
export function trimToParentFix(target: FixTarget): Fix[] {
  const { n } = target;
  const { layout } = target.field;
  const parent = layout.confiningParent(n);
  if (parent === undefined) return [];
  const inside = intersection(layout.rects.box(n), layout.rects.box(parent));
  const free = largestFreeBox(layout, n);
  return free && isSameBox(free, inside) ? [] : trimTo(target, inside, 'its parent');
}

function trimTo({ document, field, n }: FixTarget, box: Box | undefined, what: string): Fix[] {
  if (!box || !hasArea(box)) return [];
  const { layout } = field;
  const { first } = field.origins.copiesOf(n);
  const plan = planBoxes(document, field, new Map([[n, box]]));
  if ('refusal' in plan) return [];
  // To keep a later copy in its place, the planner would move the whole row.
  if (!contains(layout.rects.box(first), plan.field.layout.rects.box(first))) return [];
  return asFix(`Trim ${titleOf(layout, n)} to ${what} (${regionOf(box)})`, plan);
}

/** The parent's other children stay where they are, even those that are placed from its corner. */
export function growParentFix({ document, field, n }: FixTarget): Fix[] {
  const { layout, origins } = field;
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
  return asFix(title, planBoxes(document, field, wanted));
}

function asFix(title: string, plan: Pick<Fix, 'edits'> | Refusal): Fix[] {
  return 'refusal' in plan ? [] : [manualFix(title, plan.edits)];
}

function distance(by: Exact, back: string, forth: string): string[] {
  return by === 0 ? [] : [`${formatExact(Math.abs(by))} ${by < 0 ? back : forth}`];
}
