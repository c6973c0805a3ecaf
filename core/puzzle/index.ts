// The public interface of `core/puzzle`: boards, sliding rules, mechanics, goals and tests.
export {
  axisOf,
  barrierAt,
  BOTTOM,
  cellAt,
  cellBeside,
  DIRECTION_WORDS,
  directionOf,
  DIRECTIONS,
  LEFT,
  linkOf,
  makeBoard,
  opposite,
  resolveAxis,
  RIGHT,
  runThrough,
  SIDES,
  STEPS,
  strideOf,
  TOP,
  writeCell,
  writeSide,
  xOf,
  yOf,
  type CellSide,
  type Grid,
} from './board';
export {
  checkPuzzle,
  isReusable,
  puzzleToSolve,
  type PieceSource,
  type PuzzleCheck,
} from './check';
export { costOf } from './counting';
export { describeBlocked, whyBlocked } from './explanations';
export { goalHolds, isSolved, goalsHold } from './goals';
export { isSamePuzzle, hashOfPuzzle } from './hash';
export { codeOf, isCode, namesAreCodes, piecesWithLabel, showLabel, writeLabel } from './labels';
export {
  describeRulesFor,
  floorCatching,
  floorOn,
  FLOORS,
  floorsOf,
  interruptsTilts,
  MECHANICS,
  mechanicsOf,
  supports,
  type MechanicName,
} from './mechanics';
export { exitAt, exitTakes } from './mechanics/exits';
export { cellsWithFloor } from './mechanics/floor';
export { isOverHoles } from './mechanics/holes';
export type { Floor, Traits } from './mechanics/mechanic';
export { isOnStop } from './mechanics/stops';
export { goalRows, moveLines, pictureRows } from './notation';
export { cellsOf, EMPTY, isPosition, occupancyOf } from './occupancy';
export type { Picture } from './pictures';
export * from './puzzle';
export { type RemovalCause, type Obstacle } from './collisions';
export { cellsIn, isOnBoard, type Area } from './reading/areas';
export { Replay } from './replay';
export {
  canSlide,
  legalSlides,
  longestSlide,
  motionOf,
  play,
  RULES,
  slideAt,
  slideOf,
  soleMover,
  traceOf,
} from './rules';
export type { SlideRule } from './rules/rule';
export type { Blocked } from './rules/simulation';
export { stateOf, type Arrival, type BoardState } from './state';
export { mirrorCell } from './symmetry';
export { picturesOfTest, type PuzzleTest } from './tests';
export { movementKeysOf, traitsOf } from './traits';
