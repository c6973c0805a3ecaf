// The edits of a layout's preview, made on the planner.
export { copyOf, planDuplicate, planPaste } from './copies';
export { planDeletion, removeStatements } from './deletion';
export { familyOf, linesOf } from './family';
export { Move } from './move';
export { endOfLayer, planNewProbe, planNewRect, type Addition } from './new-lines';
export { isComputed, isTypedAsItIs, planRearrangement } from './rearranging';
