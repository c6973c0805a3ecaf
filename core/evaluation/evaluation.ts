import type { FieldLine, Diagnostic } from '../diagnostics';
import type { Box, Exact } from '../geometry';
import type { OverlapRule, Origins, Scene } from '../scene';
import type { Formula, Placed, ProbeStatement, RuleLine } from '../syntax';
import type { FileValues } from './file-values';

/** All that a field's scene depends on, beside its own lines. */
export interface Context {
  readonly fileValues: FileValues;
  /** The field's `let` lines are the file's, as it stands above the first `field` line. */
  readonly holdsFileValues: boolean;
  /** Replaces every `let` of each name. */
  readonly set?: ReadonlyMap<string, Exact>;
  /** These replace the field's own. */
  readonly rule?: OverlapRule;
  readonly margin?: Exact;
  /** How many rectangles the file still has room for, and how many it may have in all. */
  readonly room: { readonly spare: number; readonly limit: number };
}

/** What a layout's lines come to. Lines count from the field's first. */
export interface Evaluation {
  readonly scene: Scene;
  readonly origins: Origins;
  /** Unknown names, cycles, wrong results and repeated values, in order. */
  readonly diagnostics: readonly Diagnostic[];
  readonly probes: readonly Probe[];
  /** Absent if it has no rule line. */
  readonly ruleLines: RuleLines | undefined;
  /** The field's own. */
  readonly values: readonly Value[];
  /** Whether any number may depend on another. */
  readonly isComputed: boolean;
  /** Then the file's errors are this field's too. */
  readonly usesWrongFileValue: boolean;
  /** What it counts toward the file's limit of rectangles. */
  readonly rectCount: number;
  /** What any formula, or part of one, would come to on a line. NaN if it is wrong. */
  calculate(line: FieldLine, formula: Formula): Exact;
}

export interface Probe extends Placed<ProbeStatement> {
  readonly box: Box;
}

export interface RuleLines {
  readonly all: readonly RuleLine[];
  /** The line of each of the scene's rules of these kinds, by index. */
  readonly allows: readonly RuleLine<'allow'>[];
  readonly gaps: readonly RuleLine<'gap'>[];
  readonly grids: readonly RuleLine<'grid'>[];
}

/** The first `let` of a name. */
export interface Value {
  readonly name: string;
  readonly line: number;
  /** NaN if it is wrong. */
  readonly value: Exact;
  /** Its formula is just a number. */
  readonly isTyped: boolean;
}
