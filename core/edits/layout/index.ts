// The edits of a layout's preview, built on the planner.
export { copyOf, planDuplicate, planPaste, type CopiedLines } from './copies';
export { planDeletion, removeStatements } from './deletion';
export { familyOf, linesOf } from './family';
export { furthestResize, Move } from './move';
export { endOfLayer, planNewProbe, planNewRect, type Addition } from './new-lines';
export { isComputed, isTypedAsItIs, planRearrangement } from './rearranging';
export { planKeepRoute, routeLineFor } from './routes';
