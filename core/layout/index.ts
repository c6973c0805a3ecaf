// Which pairs of a scene matter, what each rectangle is told, and where there is room.
export { extentOf } from './extent';
export { Layout } from './layout';
export { codesOf, countMarks, MARKS, type MarkCode } from './marks';
export { overlapGroups } from './overlap-groups';
export type { PairCode } from './pairing';
export { MOST_COUNTED } from './partners';
export { describeAnswer, numberAndName, type ProbeAnswer, type ProbeCount } from './probes';
export { rectFinding, regionOf } from './rect-findings';
export { largestFreeBox, nearestFreeMove } from './room';
