import type { Box } from '../geometry';
import type { Layers } from './layers';
import type { RectTable } from './rect-table';
import type { Rules } from './rules';

export const NO_PARENT = -1;

/** Rectangles in columns, with their rules. A scene has no text, and knows of no file. */
export interface Scene {
  readonly bounds: Box | undefined;
  readonly rects: RectTable;
  readonly layers: Layers;
  /** Each rectangle's parent, or NO_PARENT, with no cycles. Absent if none has one. */
  readonly parents?: Int32Array;
  /** Rectangles whose parent is unknown. They get no warnings, so that one typo is one error. */
  readonly misplaced?: ReadonlySet<number>;
  readonly rules: Rules;
  /** The word to show after a distance, such as `m`. It converts nothing. */
  readonly unit?: string;
}
