// The numbers of a `rect` line. Add an axis, 0 for x or 1 for y, to a slot.
import { RANGES, type Range } from '../errors/problems';

export type Axis = 0 | 1;

/** As written: under `from=`, measured from the parent. */
export const START = 0;
export const SIZE = 2;
export const COUNT = 4;
export const SPACE = 6;
/** Where its first copy starts in the field. */
export const POSITION = 8;
export const SLOTS = 10;

interface Slot {
  /** After the dot, where a cycle is shown. */
  readonly title: string;
  /** As in the statement's usage. */
  readonly word: string;
  readonly range?: Range;
}

export const SLOT_TABLE: readonly Slot[] = [
  { title: 'left', word: 'LEFT' },
  { title: 'top', word: 'TOP' },
  { title: 'width', word: 'WIDTH', range: RANGES.size },
  { title: 'height', word: 'HEIGHT', range: RANGES.size },
  { title: 'repeat', word: 'COLUMNS', range: RANGES.count },
  { title: 'repeat', word: 'ROWS', range: RANGES.count },
  { title: 'space', word: 'space=' },
  { title: 'space', word: 'space=' },
  { title: 'left', word: 'LEFT' },
  { title: 'top', word: 'TOP' },
];
