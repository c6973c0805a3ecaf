import type { Exact } from './exact';

/** Depths are whole millionths, so "0 or more" is "above -1". */
export const TOUCHING: Exact = -1;

/** The thresholds that `touching=`, `tolerance=`, `gap=` or `iou=` sets. */
export interface OverlapRule {
  /** Two rectangles overlap when their depth is above this… */
  readonly overlapAbove: Exact;
  /** …and, if given, they share at least this much of their union. */
  readonly iou?: Exact;
  /** Short of an overlap, they are too close when nearer than this. 0 turns that off. */
  readonly gap: Exact;
}

/** At most one of them is given. */
export interface OverlapOptions {
  readonly touching?: string;
  readonly tolerance?: Exact;
  readonly gap?: Exact;
  readonly iou?: Exact;
}

export function overlapRule(options: OverlapOptions = {}): OverlapRule {
  const { touching, tolerance = 0, gap = 0, iou } = options;
  return { overlapAbove: touching === 'overlap' ? TOUCHING : tolerance, iou, gap };
}
