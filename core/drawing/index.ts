// The colours and shapes that the preview, the text and SVG share.
export { barriersOf, doorMark, goalMarksOf, sideLine, type GoalMark } from './board-marks';
export { EXIT_REACH, exitLooks, HOLE_DEPTH, pitOutline, type ExitLook } from './floor-marks';
export { classesOf, colorOfLayer, colorOfRect } from './palette';
export { colorNameOf, huesOfPieces } from './piece-colors';
export { pieceLooks, type PieceLook } from './piece-looks';
export { blockOutline, CIRCLE_RADIUS, markingsOf, textSpotOf, type TextSpot } from './piece-shapes';
export { placeLabels, type Label } from './labels/placer';
export { LINE_SPACING } from './labels/text-blocks';
export { formatLength, scaleBarLength } from './measures';
export type { DrawnRoute } from './labels/route-lines';
