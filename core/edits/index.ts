// Every drag and fix becomes text here.
export { planBoxes, planProbe, planValue, toChanges } from './planner';
export type { RangeEdit } from './planner';
