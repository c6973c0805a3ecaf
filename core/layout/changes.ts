import { GONE, type BoxChanges } from '../geometry/box-index';
import { NO_PARENT } from './nesting';
import type { Pairing } from './pairing';

/** Past this many changed rectangles, starting afresh is as quick as following the changes. */
const MOST_FOLLOWED = 256;

export interface LayoutChanges extends BoxChanges {
  /** The old numbers of the rectangles that are gone or changed. */
  readonly removed: readonly number[];
  /** Whether the pairs of unchanged rectangles are reported just as they were. */
  readonly keepsOtherPairs: boolean;
}

/**
 * How one version of a layout became the next, or undefined if they differ too much. It compares
 * the two and trusts no account of the edit, so what it says holds however they came about.
 */
export function changesBetween(before: Pairing, after: Pairing): LayoutChanges | undefined {
  const isSame = samenessOf(before, after);
  const [oldCount, newCount] = [before.rects.count, after.rects.count];
  const grown = newCount - oldCount;
  // Rectangles keep their numbers up to `split`, and from there on count from the end.
  let split = 0;
  while (split < Math.min(oldCount, newCount) && isSame(split, split)) split++;
  const counterpartOf = (old: number): number =>
    old < split ? old : old + grown >= split ? old + grown : GONE;

  const renumbered = new Int32Array(oldCount);
  const removed: number[] = [];
  const added: number[] = [];
  if (grown > MOST_FOLLOWED) return undefined;
  for (let n = split; n < split + grown; n++) added.push(n);
  for (let old = 0; old < oldCount; old++) {
    const n = counterpartOf(old);
    const isKept = old < split || (n !== GONE && isSame(old, n));
    renumbered[old] = isKept ? n : GONE;
    if (isKept) continue;
    if (removed.push(old) > MOST_FOLLOWED) return undefined;
    if (n !== GONE) added.push(n);
  }
  const keepsOtherPairs =
    rulesOf(before) === rulesOf(after) && keepsParents(before, after, counterpartOf);
  return { renumbered, added, removed, keepsOtherPairs };
}

function samenessOf(before: Pairing, after: Pairing): (old: number, n: number) => boolean {
  const [oldBoxes, boxes] = [before.rects.boxes, after.rects.boxes];
  const profileNow = [...before.profiles.byKey.keys()].map((key) => after.profiles.byKey.get(key));
  return (old, n) => {
    // Not `===`, to which one broken rectangle's NaNs differ from the next version's.
    for (let edge = 0; edge < 4; edge++) {
      if (!Object.is(oldBoxes[4 * old + edge], boxes[4 * n + edge])) return false;
    }
    return (
      profileNow[before.profiles.indexOf(old)] === after.profiles.indexOf(n) &&
      before.layers.groupOf(old) === after.layers.groupOf(n)
    );
  };
}

/** All that gives a profile its meaning. */
function rulesOf({ rule, allows, layers }: Pairing): string {
  return JSON.stringify([rule, allows.lines.map(({ words }) => words), layers.collisions()]);
}

function keepsParents(
  before: Pairing,
  after: Pairing,
  counterpartOf: (old: number) => number,
): boolean {
  if (!before.nesting && !after.nesting) return true;
  for (let old = 0; old < before.rects.count; old++) {
    const n = counterpartOf(old);
    if (n === GONE) continue;
    const oldParent = before.nesting?.parents[old] ?? NO_PARENT;
    const parent = after.nesting?.parents[n] ?? NO_PARENT;
    if ((oldParent === NO_PARENT) !== (parent === NO_PARENT)) return false;
    if (parent !== NO_PARENT && counterpartOf(oldParent) !== parent) return false;
  }
  return true;
}
