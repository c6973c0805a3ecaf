// Gives fields their numbers and lines, and all that they take from the rest of their file.
import { evaluate, holdsIn, MAX_RECTS, type Context, type FileValues } from '../evaluation';
import { byPlace } from '../diagnostics';
import type { Exact } from '../geometry';
import { Layout } from '../layout';
import type { Field, LayoutField, PuzzleField } from '../model';
import { checkPuzzle, isReusable, type PuzzleCheck } from '../puzzle';
import type { OverlapRule } from '../scene';
import { MAX_FILE_CELLS } from '../syntax';
import type { RectsField, RectsLayout, DocumentPuzzle } from './fields';

export interface DocumentSettings {
  /** Replaces each layout's own `touching=`, `tolerance=`, `gap=` or `iou=`. */
  readonly rule?: OverlapRule;
  readonly margin?: Exact;
  /** Replaces every `let` of each name. */
  readonly values?: ReadonlyMap<string, Exact>;
  /** It is called `rules.rects`, and so may have `files` sections. */
  readonly isRulesFile?: boolean;
  /** Lower ones than the language's, for a caller that cannot wait. */
  readonly limits?: { readonly rects: number; readonly cells: number };
}

/** Places one file's fields, from the top. */
export class Placer {
  private spareCells: number;
  private spareRects: number;
  private readonly puzzles = new Map<string, PuzzleCheck>();

  constructor(
    private readonly settings: DocumentSettings,
    private readonly values: FileValues,
  ) {
    this.spareCells = settings.limits?.cells ?? MAX_FILE_CELLS;
    this.spareRects = settings.limits?.rects ?? MAX_RECTS;
  }

  /** `earlier` stood here before. What it worked out is kept where it holds, or is a head start. */
  place(field: Field, number: number, firstLine: number, earlier?: RectsField): RectsField {
    return field.kind === 'layout'
      ? this.placeLayout(field, number, firstLine, earlier?.kind === 'layout' ? earlier : undefined)
      : this.placePuzzle(
          field,
          number,
          firstLine,
          earlier?.kind === 'puzzle' ? earlier : undefined,
        );
  }

  private placeLayout(
    field: LayoutField,
    number: number,
    firstLine: number,
    earlier?: RectsLayout,
  ): RectsLayout {
    const { values: fileValues, settings } = this;
    const context: Context = {
      fileValues,
      holdsFileValues: field.header === undefined && fileValues.isThere,
      set: settings.values,
      rule: settings.rule,
      margin: settings.margin,
      room: { spare: this.spareRects, limit: settings.limits?.rects ?? MAX_RECTS },
    };
    const kept =
      earlier?.field === field && holdsIn(earlier.evaluation, context) ? earlier : undefined;
    const evaluation = kept?.evaluation ?? evaluate(field, context, earlier?.evaluation);
    const { scene, origins, probes, ruleLines, diagnostics: own } = evaluation;
    this.spareRects -= evaluation.rectCount;
    return {
      kind: 'layout',
      number,
      name: field.name,
      firstLine,
      field,
      evaluation,
      layout: kept?.layout ?? new Layout(scene, earlier?.layout),
      origins,
      diagnostics:
        kept?.diagnostics ??
        (own.length > 0 ? [...field.errors, ...own].sort(byPlace) : field.errors),
      probes,
      ruleLines,
      outerErrors: evaluation.usesWrongFileValue ? fileValues.errors : undefined,
    };
  }

  private placePuzzle(
    field: PuzzleField,
    number: number,
    firstLine: number,
    earlier?: DocumentPuzzle,
  ): DocumentPuzzle {
    const { spareCells, puzzles } = this;
    const { name } = field;
    const isKept = earlier?.field === field && isReusable(earlier.check, spareCells, puzzles);
    const check = isKept ? earlier.check : checkPuzzle(field, spareCells, puzzles);
    this.spareCells -= check.cells;
    if (name !== undefined && !puzzles.has(name)) puzzles.set(name, check);
    return { kind: 'puzzle', number, name, firstLine, field, check };
  }
}
