import type { Evaluation, Probe, RuleLines } from '../evaluation';
import type { Diagnostic, Positioned } from '../diagnostics';
import type { Layout } from '../layout';
import type { LayoutField, PuzzleField, Section } from '../model';
import type { PuzzleCheck } from '../puzzle';
import type { MapArt, Origins } from '../scene';

export type DocumentField = DocumentLayout | DocumentPuzzle;

/** A field of a `.rects` file. Apart from its `FieldIdentity`, it changes only if an edit reaches it. */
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
  /** The diagnostics from reading it, in order. */
  readonly diagnostics: readonly Diagnostic[];
  readonly probes: readonly Probe[];
  /** Only for a map that was read `withArt`. */
  readonly art?: MapArt;
  /** Set only if its rules are in the same file, so that they can get diagnostics. */
  readonly ruleLines?: RuleLines;
  /** Where there are no `ruleLines`: whether it has a `route` rule, without building its scene. */
  readonly hasRoutes?: boolean;
  /** Errors elsewhere in the file that affect it, with their lines in the file. */
  readonly outerErrors?: readonly Diagnostic[];
}

/** A layout of a `.rects` file. */
export interface RectsLayout extends DocumentLayout {
  readonly parsed: LayoutField;
  readonly evaluation: Evaluation;
}

export interface DocumentPuzzle extends FieldIdentity {
  readonly kind: 'puzzle';
  readonly parsed: PuzzleField;
  readonly check: PuzzleCheck;
}

export interface DocumentSection extends Section, Positioned {}

/** Whether a field belongs to a `.rects` file, and so has statements. */
export function isRectsField(field: DocumentField): field is RectsField {
  return 'parsed' in field;
}
