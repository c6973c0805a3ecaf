import type { Diagnostic, Place } from '../diagnostics';
import type { Exact } from '../geometry';
import type { BrokenStatement, FieldStatement, Lines, Option, LineStatement } from '../syntax';
import type { RectLines } from './rect-lines';

/**
 * A field knows nothing of where it stands in its file: all its lines count from its first. So it,
 * and all that is computed from it, outlives any edit to another field.
 */
interface FieldBase {
  readonly text: Lines;
  /** On line 0. The statements above a file's first `field` line have none. */
  readonly header?: FieldStatement | BrokenStatement;
  readonly name?: string;
  /** As typed. A layout's may be formulas, which are NaN here: its scene has the bounds. */
  readonly size?: { readonly width: Exact; readonly height: Exact };
  /** The header's valid options that suit this kind of field. */
  readonly options: readonly Option[];
  /** Where diagnostics about the whole field go: its name, the word `field`, or its first statement. */
  readonly place: Place;
  /** Its broken lines, and what belongs in the other kind of field. */
  readonly errors: readonly Diagnostic[];
}

export interface LayoutField extends FieldBase {
  readonly kind: 'layout';
  readonly rectLines: RectLines;
  /** Those below the header that suit a layout, broken ones too, except the valid `rect` lines. */
  readonly statements: readonly LineStatement[];
}

export interface PuzzleField extends FieldBase {
  readonly kind: 'puzzle';
  /** All those below the header that suit a puzzle, broken ones too. */
  readonly statements: readonly LineStatement[];
}

export type Field = LayoutField | PuzzleField;
