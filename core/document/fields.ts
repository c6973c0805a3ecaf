import type { Evaluation, Probe, RuleLines } from '../evaluation';
import type { Diagnostic, Positioned } from '../diagnostics';
import type { Layout } from '../layout';
import type { LayoutField, PuzzleField, Section } from '../model';
import type { PuzzleCheck } from '../puzzle';
import type { MapArt, Origins } from '../scene';

export type DocumentField = DocumentLayout | DocumentPuzzle;

/** The fields of a `.rects` file. All but `FieldIdentity` stays the same until an edit reaches them. */
export type RectsField = RectsLayout | DocumentPuzzle;

export interface FieldIdentity extends Positioned {
  readonly number: number;
  readonly name: string | undefined;
}

/** A layout, from a file of any format. */
export interface DocumentLayout extends FieldIdentity {
  readonly kind: 'layout';
  readonly layout: Layout;
  readonly origins: Origins;
  /** What reading it found, in order. */
  readonly diagnostics: readonly Diagnostic[];
  readonly probes: readonly Probe[];
  /** Only for a map that was read `withArt`. */
  readonly art?: MapArt;
  /** Only where its rules stand in the same file, so that diagnostics can be put on them. */
  readonly ruleLines?: RuleLines;
  /** Where there are no `ruleLines`: whether it has a `route` rule, without building its scene. */
  readonly hasRoutes?: boolean;
  /** Errors elsewhere in the file that it suffers from, with their lines in the file. */
  readonly outerErrors?: readonly Diagnostic[];
}

/** A layout of a `.rects` file. */
export interface RectsLayout extends DocumentLayout {
  readonly field: LayoutField;
  readonly evaluation: Evaluation;
}

export interface DocumentPuzzle extends FieldIdentity {
  readonly kind: 'puzzle';
  readonly field: PuzzleField;
  readonly check: PuzzleCheck;
}

export interface DocumentSection extends Section, Positioned {}

/** Whether it is a field of a `.rects` file, and so has lines of its own. */
export function isWritten(placed: DocumentField): placed is RectsField {
  return 'field' in placed;
}
