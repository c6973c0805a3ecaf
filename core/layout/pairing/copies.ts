import { listIn, type Boxes } from '../../geometry';
import type { SceneObjects } from '../../scene';
import type { Pairing } from './pairing';

/** The objects of another tool's file that are equal in everything but their ids. */
export interface ExactCopies {
  /** For each rectangle, the first that it is equal to, which may be itself. */
  readonly firstEqual: Int32Array;
  /** For each copy that is reported, the earlier object that it repeats. */
  readonly originals: ReadonlyMap<number, number>;
}

/** Returns undefined if there are none. */
export function findExactCopies(pairing: Pairing): ExactCopies | undefined {
  const { rects, objects } = pairing.scene;
  const sets = objects && mayRepeat(rects.boxes) ? equalSets(pairing, objects) : [];
  if (sets.length === 0) return undefined;
  const firstEqual = new Int32Array(rects.count).map((_, n) => n);
  const originals = new Map<number, number>();
  const { profiles, selectors } = pairing;
  const isAllowed = (a: number, b: number): boolean =>
    selectors.allow(profiles.of(a).own, profiles.of(b).selectors);
  for (const set of sets) {
    // Rules treat all with one profile alike, so only the first of each can be an original.
    const firsts = new Map<number, number>();
    for (const n of set) {
      firstEqual[n] = set[0];
      if (profiles.of(n).isSkipped) continue;
      for (const earlier of firsts.values()) {
        if (isAllowed(n, earlier) || isAllowed(earlier, n)) continue;
        originals.set(n, earlier);
        break;
      }
      if (!firsts.has(profiles.indexOf(n))) firsts.set(profiles.indexOf(n), n);
    }
  }
  return { firstEqual, originals };
}

/** Splits by ever more costly keys, so that properties are read only for equal boxes. */
function equalSets({ rects, scene }: Pairing, objects: SceneObjects): number[][] {
  const all = Array.from({ length: rects.count }, (_, n) => n);
  const geometryOf = (n: number): string =>
    JSON.stringify([rects.box(n), rects.shape(n), scene.layers.of(n), objects.classOf(n)]);
  const detailsOf = (n: number): string =>
    JSON.stringify([objects.nameOf(n), objects.confidenceOf(n), objects.propertiesOf(n)]);
  return repeatsAmong(all, (n) => hashAt(rects.boxes, n))
    .flatMap((set) => repeatsAmong(set, geometryOf))
    .flatMap((set) => repeatsAmong(set, detailsOf));
}

/** Returns each set of two or more numbers that have the same key. */
function repeatsAmong(numbers: readonly number[], keyOf: (n: number) => unknown): number[][] {
  const firsts = new Map<unknown, number>();
  const later = new Map<number, number[]>();
  for (const n of numbers) {
    const key = keyOf(n);
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, n);
    else listIn(later, first).push(n);
  }
  return Array.from(later, ([first, others]) => [first, ...others]);
}

/** A quick test for the usual case, in which no two boxes are equal. */
function mayRepeat(boxes: Boxes): boolean {
  const hashes = new Float64Array(boxes.length / 4).map((_, n) => hashAt(boxes, n)).sort();
  return hashes.some((hash, at) => at > 0 && hash === hashes[at - 1]);
}

function hashAt(boxes: Boxes, n: number): number {
  const at = 4 * n;
  return boxes[at] + Math.PI * boxes[at + 1] + Math.E * boxes[at + 2] + Math.SQRT2 * boxes[at + 3];
}
