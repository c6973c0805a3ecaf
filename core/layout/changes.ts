import { BoxChanges, GONE, isSameBox } from '../geometry';
import { NO_PARENT } from '../scene';
import type { Pairing } from './pairing/pairing';

/** Past this many changed rectangles, a fresh search is as fast as an update. */
const MAX_FOLLOWED = 256;

export interface LayoutChanges {
  readonly boxes: BoxChanges;
  /** Whether the rules treat the unchanged rectangles just as they did before. */
  readonly keepsOthers: boolean;
}

/**
 * Returns the differences between two versions of a layout, or undefined if there are too many. It
 * compares the versions and ignores the edit, so the result holds however they came about.
 */
export function changesBetween(before: Pairing, after: Pairing): LayoutChanges | undefined {
  // The objects of other tools' files have more to them than is compared here.
  if ([before, after].some(({ scene }) => scene.objects ?? scene.tiles ?? scene.rects.hasShapes)) {
    return undefined;
  }
  const comparison = new Comparison(before, after);
  const [oldCount, newCount] = [before.rects.count, after.rects.count];
  const grown = newCount - oldCount;
  if (Math.abs(grown) > MAX_FOLLOWED) return undefined;
  // Rectangles keep their numbers up to `split`, and from there on count from the end.
  const split = comparison.firstChanged(0, Math.min(oldCount, newCount), 0);
  const resumed = split + Math.max(0, -grown);
  const counterpartOf = (old: number): number =>
    old < split ? old : old < resumed ? GONE : old + grown;

  const removed = numbersBetween(split, resumed);
  const added = numbersBetween(split, split + grown);
  for (let old = resumed; (old = comparison.firstChanged(old, oldCount, grown)) < oldCount; old++) {
    if (removed.push(old) > MAX_FOLLOWED) return undefined;
    added.push(old + grown);
  }

  const keepsOthers =
    rulesOf(before) === rulesOf(after) && keepsParents(before, after, counterpartOf);
  return { boxes: new BoxChanges(split, grown, removed, added), keepsOthers };
}

/** Compares the rectangles of two versions, by box, profile and group. */
class Comparison {
  /** For each old profile, its index in the new version, or GONE if it is in another group. */
  private readonly profileNow: Int32Array;

  constructor(
    private readonly before: Pairing,
    private readonly after: Pairing,
  ) {
    this.profileNow = Int32Array.from(before.profiles.byKey, ([key, old]) => {
      const { layer = 0 } = before.profiles.all[old];
      const isSameGroup =
        before.collisions.groupOfLayer(layer) === after.collisions.groupOfLayer(layer);
      return (isSameGroup ? after.profiles.byKey.get(key) : undefined) ?? GONE;
    });
  }

  /** The first old rectangle from `from` on that differs from the new one `grown` later, or `to`. */
  firstChanged(from: number, to: number, grown: number): number {
    const { before, after, profileNow } = this;
    const end = before.rects.firstDiffering(
      after.rects,
      { from, to, grown },
      (old) => !isSameBox(before.rects.box(old), after.rects.box(old + grown)),
    );
    const isUniform = profileNow.length === 1 && after.profiles.all.length === 1;
    if (isUniform) return profileNow[0] === 0 ? end : from;
    const [olds, news] = [before.profiles.column, after.profiles.column];
    for (let old = from; old < end; old++) {
      if (profileNow[olds ? olds[old] : 0] !== (news ? news[old + grown] : 0)) return old;
    }
    return end;
  }
}

function numbersBetween(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at);
}

/** Returns everything that gives a profile its meaning, as one string. */
function rulesOf({ scene, rule, selectors, collisions }: Pairing): string {
  const { bounds, rules } = scene;
  return JSON.stringify([rule, bounds, rules.margin, selectors.key, collisions.key]);
}

function keepsParents(
  before: Pairing,
  after: Pairing,
  counterpartOf: (old: number) => number,
): boolean {
  const isInPlace = before.rects.count === after.rects.count;
  if (before.nesting === after.nesting && (isInPlace || !after.nesting)) return true;
  const [olds, news] = [before.scene.parents, after.scene.parents];
  for (let old = 0; old < before.rects.count; old++) {
    const n = counterpartOf(old);
    if (n === GONE) continue;
    const oldParent = olds?.[old] ?? NO_PARENT;
    const parent = news?.[n] ?? NO_PARENT;
    if ((oldParent === NO_PARENT) !== (parent === NO_PARENT)) return false;
    if (parent !== NO_PARENT && counterpartOf(oldParent) !== parent) return false;
  }
  return true;
}
