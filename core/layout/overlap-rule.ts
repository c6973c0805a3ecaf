import type { Exact } from '../geometry/exact';
import type { Option } from '../syntax/statements';

/** The findings that are about two rectangles. */
export type PairCode = 'overlap' | 'too-close';

/** Depths are whole millionths, so "0 or more" is "above -1". */
export const TOUCHING: Exact = -1;

/** What `touching=`, `tolerance=` or `gap=` comes to. */
export interface OverlapRule {
  /** Two rectangles overlap when their depth is above this. */
  readonly overlapAbove: Exact;
  /** Short of that, they are too close when their depth is above this. Equal if there is no gap. */
  readonly reportAbove: Exact;
}

export function overlapRule(option?: {
  touching?: string;
  tolerance?: Exact;
  gap?: Exact;
}): OverlapRule {
  const overlapAbove = option?.touching === 'overlap' ? TOUCHING : (option?.tolerance ?? 0);
  return { overlapAbove, reportAbove: overlapAbove - (option?.gap ?? 0) };
}

export function overlapRuleOf(options: readonly Option[]): OverlapRule {
  return overlapRule(Object.fromEntries(options.map(({ key, value }) => [key, value])));
}

/** The codes that a rule can give. */
export function pairCodesOf(rule: OverlapRule): readonly PairCode[] {
  return rule.reportAbove < rule.overlapAbove ? ['overlap', 'too-close'] : ['overlap'];
}

/** The code for a depth above `reportAbove`. */
export function pairCodeAt(rule: OverlapRule, depth: Exact): PairCode {
  return depth > rule.overlapAbove ? 'overlap' : 'too-close';
}

/** The depths that give a code. */
export function depthsOf(rule: OverlapRule, code: PairCode): { deeperThan: Exact; atMost?: Exact } {
  return code === 'overlap'
    ? { deeperThan: rule.overlapAbove }
    : { deeperThan: rule.reportAbove, atMost: rule.overlapAbove };
}
