// Applies a scene's rules: which pairs matter, which checks each rectangle fails, where there is room.
export type { FixProposal, RectCheck } from './checks/check';
export { checksIn, countProblems, flagOf } from './checks/problems';
export { overlap } from './checks/overlap';
export { CHECKS } from './checks/table';
export { tileRegionsOf } from './checks/tiles';
export { cornerOf, describeSize, inImage, objectTitle, regionOf, titleOf } from './checks/wording';
export type { Constraints } from './constraints';
export type { Contact } from './contact';
export { extentOf } from './extent';
export { Layout } from './layout';
export type { PairCode } from './pairing/pairing';
export { describeAnswer, numberAndName, type ProbeAnswer } from './probes';
export { largestFreeBox, nearestFreeMove } from './room';
export { areTooFewToPile, findPileOfShapes } from './search/near-misses';
export { overlapGroups } from './search/overlap-groups';
export { MAX_COUNTED } from './search/partners';
