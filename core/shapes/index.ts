// Polygons, lines and points, and the exact tests between them.
export { differenceOf, shapeArea, unionOf } from './clipping';
export { crossesItselfTooOften, MAX_CROSSINGS } from './edges';
export {
  isCovered,
  shapeContains,
  shapeDistance,
  shapeIou,
  shapesOverlap,
  sharedRegion,
  SLIVER,
} from './overlap';
export {
  boxShape,
  capsuleShape,
  ellipseShape,
  isSameShape,
  isUprightBox,
  lineShape,
  mapShape,
  MAX_POINTS,
  outlineOf,
  pointShape,
  polygonShape,
  rotateShape,
  shapeOf,
  translateShape,
  type Path,
  type Shape,
} from './shape';
