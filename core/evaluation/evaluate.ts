import { byPlace, type Diagnostic } from '../diagnostics';
import type { Exact } from '../geometry';
import { UnknownNames, type LayoutField } from '../model';
import type { Origins, Scene } from '../scene';
import {
  formulasOf,
  meantKind,
  optionOf,
  type Formula,
  type NumberOf,
  type LineStatement,
} from '../syntax';
import type { Context, Evaluation, Probe, RuleLines } from './evaluation';
import { Hierarchy } from './copies/hierarchy';
import { valuesOf, type FileValues, type Value } from './file-values';
import { findParents } from './copies/parents';
import { readBounds, readLayers, readProbes, readRules, ruleLinesOf } from './read-scene';
import { Scalars } from './graph/scalars';
import { TextOrigins } from './text-origins';
import { EvaluatedValues } from './graph/evaluated-values';

const NONE: readonly never[] = [];

/** `earlier` is the evaluation of a previous version of the field, whose unchanged parts are reused. */
export function evaluate(field: LayoutField, context: Context, earlier?: Evaluation): Evaluation {
  return new FieldEvaluation(
    field,
    context,
    earlier instanceof FieldEvaluation ? earlier : undefined,
  );
}

/** Whether evaluating the same field, with the same settings, would give the same in this context. */
export function holdsIn(evaluation: Evaluation, context: Context): boolean {
  return evaluation instanceof FieldEvaluation && evaluation.holdsIn(context);
}

class FieldEvaluation implements Evaluation {
  readonly scene: Scene;
  readonly origins: Origins;
  readonly diagnostics: readonly Diagnostic[];
  readonly probes: readonly Probe[];
  readonly ruleLines: RuleLines | undefined;
  private readonly fileValues: FileValues;
  /** Absent where no line has a parent or is computed. */
  private readonly hierarchy: Hierarchy | undefined;
  /** Absent where every number is typed, and then nothing is copied out of the pages. */
  private readonly evaluated: EvaluatedValues | undefined;

  constructor(
    private readonly field: LayoutField,
    context: Context,
    earlier: FieldEvaluation | undefined,
  ) {
    const { rectLines } = field;
    const { fileValues, room } = context;
    const statements = linesWithScalars(field, context.holdsFileValues);
    const isComputed = rectLines.count > room.spare || hasComputed(field, statements);
    if (isComputed || rectLines.runs.some(({ block }) => block.mayHaveParents)) {
      this.hierarchy = Hierarchy.of(
        rectLines,
        earlier && { lines: earlier.field.rectLines, hierarchy: earlier.hierarchy },
      );
    }
    const { hierarchy } = this;
    if (isComputed && hierarchy) {
      const scalars = new Scalars(statements, context.set);
      const input = { lines: rectLines, scalars, hierarchy, fileValues: fileValues.numbers };
      this.evaluated = new EvaluatedValues(input, room);
    }

    const { evaluated } = this;
    const numberOf: NumberOf = (quantity) => evaluated?.numberOf(quantity) ?? quantity.value;
    const rects = evaluated?.rects ?? rectLines;
    const origins = (this.origins = new TextOrigins(field, evaluated));
    const layers = readLayers(field, rects.count, (line) => origins.countAbove(line));
    const unknown = new UnknownNames();
    const nesting =
      hierarchy && rectLines.runs.some(({ block }) => block.mayHaveParents)
        ? findParents(field, hierarchy, evaluated?.rects, unknown, earlier?.scene.parents)
        : undefined;
    this.ruleLines = ruleLinesOf(field, numberOf);
    this.scene = {
      bounds: readBounds(field, numberOf),
      rects,
      layers,
      parents: nesting?.parents,
      misplaced: nesting?.misplaced,
      rules: readRules(field, this.ruleLines, numberOf, context),
      unit: optionOf(field.options, 'unit')?.value,
    };

    const computed = evaluated
      ? [...evaluated.errors(unknown), ...evaluated.input.scalars.duplicates]
      : [];
    const diagnostics = [...computed, ...unknown.errors, ...(nesting?.errors ?? [])];
    const probes = readProbes(field, numberOf);
    this.diagnostics = diagnostics.length > 0 ? diagnostics.sort(byPlace) : NONE;
    this.probes = probes.length > 0 ? probes : NONE;
    this.fileValues = fileValues;
  }

  get values(): readonly Value[] {
    return this.evaluated ? valuesOf(this.evaluated) : NONE;
  }

  get isComputed(): boolean {
    return this.evaluated !== undefined;
  }

  get usesInvalidFileValue(): boolean {
    return this.evaluated?.usesInvalidFileValue ?? false;
  }

  get rectCount(): number {
    return this.evaluated?.copies ?? this.field.rectLines.count;
  }

  calculate(line: number, formula: Formula): Exact {
    const { field, fileValues } = this;
    const evaluated =
      this.evaluated ??
      new EvaluatedValues(
        {
          lines: field.rectLines,
          scalars: new Scalars(linesWithScalars(field, false), undefined),
          fileValues: fileValues.numbers,
          hierarchy: this.hierarchy ?? Hierarchy.of(field.rectLines),
        },
        { spare: Infinity, limit: Infinity },
      );
    return evaluated.calculate(line, formula);
  }

  holdsIn({ fileValues, room }: Context): boolean {
    const { evaluated } = this;
    if (evaluated && fileValues !== this.fileValues) return false;
    return evaluated?.isOverLimit
      ? room.spare === evaluated.room.spare
      : this.rectCount <= room.spare;
  }
}

function linesWithScalars(
  { header, statements }: LayoutField,
  holdsFileValues: boolean,
): readonly LineStatement[] {
  if (header) return [{ line: 0, statement: header }, ...statements];
  return holdsFileValues
    ? statements.filter((it) => meantKind(it.statement) !== 'let')
    : statements;
}

function hasComputed({ rectLines }: LayoutField, statements: readonly LineStatement[]): boolean {
  const isComputed = ({ statement }: LineStatement): boolean =>
    meantKind(statement) === 'let' || formulasOf(statement).length > 0;
  return (
    statements.some(isComputed) ||
    rectLines.runs.some(({ block, first, end, shift }) =>
      block.computed?.slice(first + shift, end + shift).some(Boolean),
    )
  );
}
