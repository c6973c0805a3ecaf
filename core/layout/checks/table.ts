import type { RectCheck } from './check';
import { classConflict } from './class-conflict';
import { covered } from './covered';
import { duplicate } from './duplicate';
import { duplicateName } from './duplicate-name';
import { offGrid } from './off-grid';
import { outOfBounds } from './out-of-bounds';
import { outsideParent } from './outside-parent';
import { overlap } from './overlap';
import { tileOverlap, tileTooClose } from './tiles';
import { tooClose } from './too-close';
import { unknownClass } from './unknown-class';

/** Every check on rectangles, in the order in which one rectangle's diagnostics are listed. */
export const CHECKS: readonly RectCheck[] = [
  duplicate,
  classConflict,
  overlap,
  tileOverlap,
  tooClose,
  tileTooClose,
  outOfBounds,
  outsideParent,
  covered,
  offGrid,
  unknownClass,
  duplicateName,
];
