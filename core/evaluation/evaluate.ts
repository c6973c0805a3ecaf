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
  type Placed,
} from '../syntax';
import type { Context, Evaluation, Probe, RuleLines, Value } from './evaluation';
import { Family } from './copies/family';
import { valuesOf, type FileValues } from './file-values';
import { findParents } from './copies/parents';
import { readBounds, readLayers, readProbes, readRules, ruleLinesOf } from './read-scene';
import { Terms } from './sheet/terms';
import { TextOrigins } from './text-origins';
import { Workings } from './sheet/workings';

const NONE: readonly never[] = [];

/** `earlier` is the evaluation of any field that this one is probably close to. */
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
  private readonly family: Family | undefined;
  /** Absent where every number is typed, and then nothing is copied out of the pages. */
  private readonly workings: Workings | undefined;

  constructor(
    private readonly field: LayoutField,
    context: Context,
    earlier: FieldEvaluation | undefined,
  ) {
    const { rectLines } = field;
    const { fileValues, room } = context;
    const statements = linesWithTerms(field, context.holdsFileValues);
    const isComputed = rectLines.count > room.spare || hasComputed(field, statements);
    if (isComputed || rectLines.runs.some(({ block }) => block.mayHaveParents)) {
      this.family = Family.of(
        rectLines,
        earlier && { lines: earlier.field.rectLines, family: earlier.family },
      );
    }
    const { family } = this;
    if (isComputed && family) {
      const [terms, outer] = [new Terms(statements, context.set), fileValues.numbers];
      this.workings = new Workings({ field, terms, outer, family, room }, earlier?.workings);
    }

    const { workings } = this;
    const numberOf: NumberOf = (quantity) => workings?.numberOf(quantity) ?? quantity.value;
    const rects = workings?.rects ?? rectLines;
    const origins = (this.origins = new TextOrigins(field, workings));
    const layers = readLayers(field, rects.count, (line) => origins.countAbove(line));
    const unknown = new UnknownNames();
    const nesting =
      family && rectLines.runs.some(({ block }) => block.mayHaveParents)
        ? findParents(field, family, workings?.rects, unknown, earlier?.scene.parents)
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

    const computed = workings
      ? [...workings.errors(unknown), ...workings.input.terms.duplicates]
      : [];
    const diagnostics = [...computed, ...unknown.errors, ...(nesting?.errors ?? [])];
    const probes = readProbes(field, numberOf);
    this.diagnostics = diagnostics.length > 0 ? diagnostics.sort(byPlace) : NONE;
    this.probes = probes.length > 0 ? probes : NONE;
    this.fileValues = fileValues;
  }

  get values(): readonly Value[] {
    return this.workings ? valuesOf(this.workings) : NONE;
  }

  get isComputed(): boolean {
    return this.workings !== undefined;
  }

  get usesWrongFileValue(): boolean {
    return this.workings?.usesWrongFileValue ?? false;
  }

  get rectCount(): number {
    return this.workings?.copies ?? this.field.rectLines.count;
  }

  calculate(line: number, formula: Formula): Exact {
    const { field, fileValues } = this;
    const workings =
      this.workings ??
      new Workings({
        field,
        terms: new Terms(linesWithTerms(field, false), undefined),
        outer: fileValues.numbers,
        family: this.family ?? Family.of(field.rectLines),
        room: { spare: Infinity, limit: Infinity },
      });
    return workings.calculate(line, formula);
  }

  holdsIn({ fileValues, room }: Context): boolean {
    const { workings } = this;
    if (workings && fileValues !== this.fileValues) return false;
    return workings?.isOverLimit
      ? room.spare === workings.input.room.spare
      : this.rectCount <= room.spare;
  }
}

function linesWithTerms(
  { header, statements }: LayoutField,
  holdsFileValues: boolean,
): readonly Placed[] {
  if (header) return [{ line: 0, statement: header }, ...statements];
  return holdsFileValues
    ? statements.filter((it) => meantKind(it.statement) !== 'let')
    : statements;
}

function hasComputed({ rectLines }: LayoutField, statements: readonly Placed[]): boolean {
  const isComputed = ({ statement }: Placed): boolean =>
    meantKind(statement) === 'let' || formulasOf(statement).length > 0;
  return (
    statements.some(isComputed) ||
    rectLines.runs.some(({ block, first, end, shift }) =>
      block.computed?.slice(first + shift, end + shift).some(Boolean),
    )
  );
}
