// Builds a `.rects` file's fields from their parsed lines, and from what the rest of the file supplies.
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
  /** Whether the file is called `rules.rects`, and so may have `files` sections. */
  readonly isRulesFile?: boolean;
  /** Lower limits than the language's, for a caller that cannot wait. */
  readonly limits?: { readonly rects: number; readonly cells: number };
}

/** Builds one file's fields, from the top. They share the file's limits. */
export class FieldBuilder {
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

  /** `earlier` is the field that was here before an edit. Its results are reused where they hold. */
  build(parsed: Field, number: number, firstLine: number, earlier?: RectsField): RectsField {
    return parsed.kind === 'layout'
      ? this.buildLayout(
          parsed,
          number,
          firstLine,
          earlier?.kind === 'layout' ? earlier : undefined,
        )
      : this.buildPuzzle(
          parsed,
          number,
          firstLine,
          earlier?.kind === 'puzzle' ? earlier : undefined,
        );
  }

  private buildLayout(
    parsed: LayoutField,
    number: number,
    firstLine: number,
    earlier?: RectsLayout,
  ): RectsLayout {
    const { values: fileValues, settings } = this;
    const context: Context = {
      fileValues,
      holdsFileValues: parsed.header === undefined && fileValues.isThere,
      set: settings.values,
      rule: settings.rule,
      margin: settings.margin,
      room: { spare: this.spareRects, limit: settings.limits?.rects ?? MAX_RECTS },
    };
    const kept =
      earlier?.parsed === parsed && holdsIn(earlier.evaluation, context) ? earlier : undefined;
    const evaluation = kept?.evaluation ?? evaluate(parsed, context, earlier?.evaluation);
    const { scene, origins, probes, ruleLines, diagnostics: own } = evaluation;
    this.spareRects -= evaluation.rectCount;
    return {
      kind: 'layout',
      number,
      name: parsed.name,
      firstLine,
      parsed,
      evaluation,
      layout: kept?.layout ?? new Layout(scene, earlier?.layout),
      origins,
      diagnostics:
        kept?.diagnostics ??
        (own.length > 0 ? [...parsed.errors, ...own].sort(byPlace) : parsed.errors),
      probes,
      ruleLines,
      outerErrors: evaluation.usesInvalidFileValue ? fileValues.errors : undefined,
    };
  }

  private buildPuzzle(
    parsed: PuzzleField,
    number: number,
    firstLine: number,
    earlier?: DocumentPuzzle,
  ): DocumentPuzzle {
    const { spareCells, puzzles } = this;
    const { name } = parsed;
    const isKept = earlier?.parsed === parsed && isReusable(earlier.check, spareCells, puzzles);
    const check = isKept ? earlier.check : checkPuzzle(parsed, spareCells, puzzles);
    this.spareCells -= check.cells;
    if (name !== undefined && !puzzles.has(name)) puzzles.set(name, check);
    return { kind: 'puzzle', number, name, firstLine, parsed, check };
  }
}
