// Every drag and fix becomes text here.
export { planBoxes, planProbe, planValue } from './planner';
export { insertAt, insertLine, replace } from './text-edits';
