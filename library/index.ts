// The package's `rects` entry. Whatever it exports is kept for good.
export { BoxIndex, type Hits } from './box-index';
export type { Box, Boxes } from './boxes';
export type { OverlapOptions } from './overlap-options';
export { overlaps, type Visitor } from './overlaps';
