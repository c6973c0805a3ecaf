// Changes to a puzzle's text. Each is a `PuzzleChange`, which `planPuzzleEdit` tries on a copy.
export type { FloorKind } from './area-lines';
export { areaAt } from './areas';
export { resizeBoard, setRule, startBoard } from './board';
export { planPuzzleEdit, titleOfLevel, type PuzzleChange, type PuzzleEdit } from './puzzle-editor';
export { erase } from './erase';
export { floorAt, paintFloor } from './floor';
export { setPieceGoal, hasGoalOn, moveGoal, setGoneOrKept, toggleGoal } from './goals';
export {
  addBlock,
  addTiles,
  extendBlock,
  isResizable,
  movePiece,
  resizePiece,
  setPieceOption,
} from './pieces';
export { relabelPicture } from './picture-editor';
export { saveAsTest, useAsStart } from './played';
export { paintBarrier, paintExit, type SideRange } from './sides';
