// The geometry of a drag: where rectangles go, what stops them, and what they are near.
export { neighboursOf, type Neighbour } from './neighbours';
export { moveBy, Rearrangement, resizeBy } from './rearrangement';
export { Slider } from './slide';
export { snap, type SnapTargets } from './snap';
export { AXES, clearanceOf, FINEST_TERM, NO_OFFSET, roundStep, roundTo } from './steps';
export { unitOf, unitOfNumbers } from './steps';
export type { Axis, Edge, Offset } from './steps';
export { changedBetween, furthestFree, isFreeTransition } from './transition';
