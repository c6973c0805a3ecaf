import { counted, listed, withCommas } from '../diagnostics';
import { depth, type Box, type BoxIndex } from '../geometry';
import { boxShape, shapeDistance, shapesOverlap } from '../shapes';
import { TOUCHING, type RectTable, type Scene } from '../scene';

/** Rectangle numbers, ascending. */
export interface ProbeAnswer {
  readonly overlaps: readonly number[];
  readonly touches: readonly number[];
}

/** An answer that may list only its lowest numbers, with how many there are in all. */
export interface ProbeCount extends ProbeAnswer {
  readonly overlapCount: number;
  readonly touchCount: number;
}

/** A probe follows `touching=`, but not `tolerance=`. */
function overlapAboveIn({ rules }: Scene): number {
  return Math.min(rules.overlap.overlapAbove, 0);
}

export function answerProbe(scene: Scene, index: BoxIndex, box: Box): ProbeAnswer {
  const overlaps: number[] = [];
  const touches: number[] = [];
  const overlapAbove = overlapAboveIn(scene);
  const probe = boxShape(box);
  const visit = (n: number): boolean => {
    const shape = scene.rects.shape(n);
    if (!shape) (depth(box, scene.rects.box(n)) > overlapAbove ? overlaps : touches).push(n);
    else if (shapesOverlap(probe, shape, overlapAbove)) overlaps.push(n);
    else if (shapeDistance(probe, shape) === 0) touches.push(n);
    return true;
  };
  index.search({ box, deeperThan: TOUCHING, visit });
  return { overlaps: overlaps.sort((a, b) => a - b), touches: touches.sort((a, b) => a - b) };
}

export function countOverlapped(scene: Scene, index: BoxIndex, box: Box): number {
  if (scene.rects.hasShapes) return answerProbe(scene, index, box).overlaps.length;
  return index.count(box, overlapAboveIn(scene));
}

/** It visits only what it lists and what lies along the edge, however much is inside the probe. */
export function countProbe(scene: Scene, index: BoxIndex, box: Box, limit: number): ProbeCount {
  if (scene.rects.hasShapes) {
    const { overlaps, touches } = answerProbe(scene, index, box);
    const counts = { overlapCount: overlaps.length, touchCount: touches.length };
    return { ...counts, overlaps: overlaps.slice(0, limit), touches: touches.slice(0, limit) };
  }
  const overlapAbove = overlapAboveIn(scene);
  const overlapCount = countOverlapped(scene, index, box);
  const touchCount = index.count(box, TOUCHING) - overlapCount;
  return {
    overlapCount,
    touchCount,
    overlaps: index.lowest({ box, deeperThan: overlapAbove }, limit),
    touches:
      touchCount > 0
        ? index.lowest({ box, deeperThan: TOUCHING, atMost: overlapAbove }, limit)
        : [],
  };
}

/** `overlaps 2 rectangles: #3 and #17 door; it touches 1: #5`. */
export function describeAnswer(
  rects: RectTable,
  answer: ProbeAnswer & Partial<ProbeCount>,
  limit = Infinity,
): string {
  const { overlaps, touches, overlapCount = overlaps.length, touchCount = touches.length } = answer;
  const listOf = (numbers: readonly number[], count: number): string => {
    const items = numbers.slice(0, limit).map((n) => numberAndName(rects, n));
    return listed(
      count > items.length ? [...items, `${withCommas(count - items.length)} more`] : items,
    );
  };
  const hit =
    overlapCount > 0
      ? `overlaps ${counted(overlapCount, 'rectangle')}: ${listOf(overlaps, overlapCount)}`
      : 'overlaps nothing';
  if (touchCount === 0) return hit;
  return `${hit}; it touches ${withCommas(touchCount)}: ${listOf(touches, touchCount)}`;
}

export function numberAndName(rects: RectTable, n: number): string {
  const title = rects.title(n);
  return title === `#${n}` ? title : `#${n} ${title}`;
}
