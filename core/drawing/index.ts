// The colours and shapes that the preview, the text and SVG share.
export { barriersOf, doorMark, goalMarksOf, sideLine, type GoalMark } from './board-marks';
export { colorOfLayer, colorOfRect } from './palette';
export { huesOfPieces } from './piece-colors';
export { pieceLooks, type PieceLook } from './piece-looks';
export { axisMarks, blockOutline, CIRCLE_RADIUS, textSpotOf, type TextSpot } from './piece-shapes';
