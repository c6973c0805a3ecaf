// The package's `rects` entry.
export type { Box, Boxes } from './boxes';
export type { OverlapOptions } from './overlap-options';
export { overlaps, overlapsBetween, type Visitor } from './overlaps';
export { BoxIndex, type Hits, type QueryVisitor, type SweepHit } from './box-index';
export { check, parse, type ParseOptions } from './text';
export type { Diagnostic } from './diagnostics';
export type { Field, LayoutField, Pair, Parsed, Puzzle, PuzzleField, Rect } from './fields';
export type { Slide } from './slides';
export { Game } from './game';
export { solve, type Progress, type SolveOptions, type Verdict } from './solve';
export { toSvg } from './svg';
export type { Bottleneck, Route, RouteBox, Trip } from './routes';
