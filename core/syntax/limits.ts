import { withCommas } from '../diagnostics';

export const MAX_LINE_CHARACTERS = 10_000;
/** Includes the outer pair of brackets. */
export const MAX_BRACKET_DEPTH = 50;
export const MAX_LINES = 2_000_000;
export const MAX_FILE_BYTES = 200_000_000;
/** The total for a file's puzzles, since one short `field` line can ask for megabytes of board. */
export const MAX_FILE_CELLS = 4_000_000;

export const NUMBER_LIMIT = 'A number must lie within ±1,000,000,000.';
export const FILE_LIMITS = 'A file may have at most 2,000,000 lines and 200 MB.';
export const CELL_LIMIT =
  'The puzzles of a file may have at most 4,000,000 cells in all. Move this one to another file.';
export const rectLimit = (limit: number): string =>
  `A file may have at most ${withCommas(limit)} rectangles, copies included, and this line would pass that.`;
