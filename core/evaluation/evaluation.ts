import type { FieldLine, Diagnostic } from '../diagnostics';
import type { Box, Exact } from '../geometry';
import type { OverlapRule, Origins, Scene } from '../scene';
import type { Formula, LineStatement, ProbeStatement, RuleLine } from '../syntax';
import type { Room } from './graph/evaluated-values';
import type { FileValues, Value } from './file-values';

/** All that a field's scene depends on, beside its own lines. */
export interface Context {
  readonly fileValues: FileValues;
  /** The field's `let` lines are the file's, as it stands above the first `field` line. */
  readonly holdsFileValues: boolean;
  /** Replaces every `let` of each name. */
  readonly set?: ReadonlyMap<string, Exact>;
  /** `rule` and `margin` replace the field's own options. */
  readonly rule?: OverlapRule;
  readonly margin?: Exact;
  readonly room: Room;
}

/** The result of evaluating a layout's lines. Lines count from the field's first. */
export interface Evaluation {
  readonly scene: Scene;
  readonly origins: Origins;
  /** Unknown names, cycles, invalid results and repeated values, in order. */
  readonly diagnostics: readonly Diagnostic[];
  readonly probes: readonly Probe[];
  /** Absent if it has no rule line. */
  readonly ruleLines: RuleLines | undefined;
  /** The field's own `let` lines. */
  readonly values: readonly Value[];
  /** Whether any number may depend on another. */
  readonly isComputed: boolean;
  /** A formula uses a file value that has an error, which then blocks this field too. */
  readonly usesInvalidFileValue: boolean;
  /** How many rectangles count toward the file's limit. */
  readonly rectCount: number;
  /** Evaluates any formula, or part of one, as if on a line. Returns NaN if it is invalid. */
  calculate(line: FieldLine, formula: Formula): Exact;
}

export interface Probe extends LineStatement<ProbeStatement> {
  readonly box: Box;
}

export interface RuleLines {
  readonly all: readonly RuleLine[];
  /** The line of each of the scene's rules of these kinds, by index. */
  readonly allows: readonly RuleLine<'allow'>[];
  readonly gaps: readonly RuleLine<'gap'>[];
  readonly routes: readonly RuleLine<'route'>[];
  readonly grids: readonly RuleLine<'grid'>[];
}
