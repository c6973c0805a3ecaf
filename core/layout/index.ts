// Which pairs of a scene matter, what each rectangle is told, and where there is room.
export { extentOf } from './extent';
export { Layout } from './layout';
export { codesOf, countMarks, MARKS, type MarkCode } from './reporting/marks';
export { overlapGroups } from './reporting/overlap-groups';
export type { PairCode } from './pairing/pairing';
export { MOST_COUNTED } from './reporting/partners';
export { describeAnswer, numberAndName, type ProbeAnswer } from './probes';
export { rectFinding, regionOf } from './reporting/rect-findings';
export { largestFreeBox, nearestFreeMove } from './room';
