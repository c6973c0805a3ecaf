// Exact numbers, boxes, and the searches among them. It knows nothing of the language.
export * from './box';
export { BoxChanges, GONE } from './box-changes';
export { BoxIndex, type BoxSearch } from './box-index';
export { BoxTree, LEAF } from './box-tree';
export { bisect, listIn } from './collections';
export * from './exact';
export { largestFreePart, nearestFreePoint, type Point } from './free-space';
export { overlapRule, TOUCHING, type OverlapOptions, type OverlapRule } from './overlap-rule';
export { forEachPair } from './pairs';
export { Scratch } from './scratch';
export { boxIou, hasIouAtLeast } from './iou';
export { Heap } from './heap';
export { impactOf, sweep, type Side } from './moving-box';
export { nearestBoxes } from './nearest';
export { forEachMeeting, forEachPairBetween } from './tree-queries';
