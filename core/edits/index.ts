// Every drag and fix becomes text here.
export { planBoxes, planEdits, planProbe, planValue, toChanges } from './planner';
export type { Editable, Plan, RangeEdit } from './planner';
