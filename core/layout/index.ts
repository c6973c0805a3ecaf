// Which pairs of a scene matter, what each rectangle is told, and where there is room.
export { extentOf } from './extent';
export { Layout } from './layout';
export { codesOf, countMarks, MARKS, type MarkCode } from './reporting/marks';
export { overlapGroups } from './reporting/overlap-groups';
export type { PairCode } from './pairing/pairing';
export { MAX_COUNTED } from './reporting/partners';
export { describeAnswer, numberAndName, type ProbeAnswer } from './probes';
export { rectDiagnostic, regionOf } from './reporting/rect-diagnostics';
export { largestFreeBox, nearestFreeMove } from './room';
