// The geometry of a drag: where rectangles go, what stops them, and what they are near.
export { neighboursOf, type Neighbour } from './neighbours';
export { moveBy, Rearrangement } from './rearrangement';
export { resizeBy } from './resize';
export { Slider } from './slide';
export { snap, type Magnets } from './snap';
export { AXES, clearanceOf, NO_OFFSET, roundStep, roundTo, unitOf, unitOfNumbers } from './steps';
export type { Axis, Edge, Offset } from './steps';
export { worsens } from './worsening';
