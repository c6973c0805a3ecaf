// The ten numbers, or slots, of a `rect` line. Add an axis, 0 for x or 1 for y, to a slot.
import { ONE } from '../../geometry';
import type { PageRun } from '../../syntax';
import { CONSTRAINTS, type Constraint } from '../errors/constraints';

import { PENDING } from './resolver';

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
  /** The slot's name in the statement's usage. */
  readonly word: string;
  readonly constraint?: Constraint;
}

export const SLOT_TABLE: readonly Slot[] = [
  { title: 'left', word: 'LEFT' },
  { title: 'top', word: 'TOP' },
  { title: 'width', word: 'WIDTH', constraint: CONSTRAINTS.size },
  { title: 'height', word: 'HEIGHT', constraint: CONSTRAINTS.size },
  { title: 'repeat', word: 'COLUMNS', constraint: CONSTRAINTS.count },
  { title: 'repeat', word: 'ROWS', constraint: CONSTRAINTS.count },
  { title: 'space', word: 'space=' },
  { title: 'space', word: 'space=' },
  { title: 'left', word: 'LEFT' },
  { title: 'top', word: 'TOP' },
];

/** Returns the slots of the `rect` lines on one page. Each formula and position is still PENDING. */
export function initialSlots(run: PageRun): Float64Array {
  const { block, first, end, shift } = run;
  const slots = new Float64Array(SLOTS * (end - first));
  for (let line = 0; line < end - first; line++) {
    const at = first + shift + line;
    const base = SLOTS * line;
    const computed = block.computed?.[at];
    slots[base + COUNT] = slots[base + COUNT + 1] = ONE;
    for (let slot = 0; slot < (computed?.length ?? POSITION); slot++) {
      const written = computed ? computed[slot] : typedSlot(run, at, slot);
      slots[base + slot] = typeof written === 'number' ? written : PENDING;
    }
    slots[base + POSITION] = slots[base + POSITION + 1] = PENDING;
  }
  return slots;
}

/** Returns a slot of a line that has only typed numbers. `at` is the line's index in its block. */
export function typedSlot({ block: { boxes } }: PageRun, at: number, slot: number): number {
  const start = 4 * at + (slot & 1);
  if (slot < START + 2 || slot >= POSITION) return boxes[start];
  if (slot < SIZE + 2) return boxes[start + 2] - boxes[start];
  return Number.isNaN(boxes[start]) ? NaN : slot < SPACE ? ONE : 0;
}
