import type { Diagnostic } from '../diagnostics';
import type { Exact } from '../geometry';
import { errorOfBroken, RectLines, UnknownNames } from '../model';
import { Source, type Formula, type LineStatement } from '../syntax';
import { Hierarchy } from './copies/hierarchy';
import { Scalars } from './graph/scalars';
import { EvaluatedValues } from './graph/evaluated-values';

/** The first `let` of a name. */
export interface Value {
  readonly name: string;
  readonly line: number;
  /** NaN if it is invalid. */
  readonly value: Exact;
  /** Whether the value's formula is just a number. */
  readonly isTyped: boolean;
}

const NO_LINES = new RectLines(Source.of(''));

/** The `let` lines above a file's first field, which all its fields see. */
export class FileValues {
  static readonly NONE = new FileValues([]);

  /** NaN for a value that has an error. */
  readonly numbers: ReadonlyMap<string, Exact>;
  readonly all: readonly Value[];
  /** Leaves out syntax errors, which are reported with the lines themselves. */
  readonly diagnostics: readonly Diagnostic[];
  /** Includes syntax errors. */
  readonly errors: readonly Diagnostic[];
  readonly isThere: boolean;
  private readonly evaluated: EvaluatedValues;

  /** `set` replaces values. */
  constructor(statements: readonly LineStatement[], set?: ReadonlyMap<string, Exact>) {
    const scalars = new Scalars(statements, set);
    const input = {
      lines: NO_LINES,
      scalars,
      hierarchy: Hierarchy.of(NO_LINES),
      fileValues: new Map(),
    };
    const evaluated = new EvaluatedValues(input, { spare: 0, limit: 0 });
    const unknown = new UnknownNames('file');
    const diagnostics = [...evaluated.errors(unknown), ...unknown.errors, ...scalars.duplicates];
    this.evaluated = evaluated;
    this.all = valuesOf(evaluated);
    this.numbers = new Map(this.all.map(({ name, value }) => [name, value]));
    this.diagnostics = diagnostics;
    this.errors = [
      ...statements.flatMap(({ line, statement }) =>
        statement.kind === 'broken' ? errorOfBroken(line, statement) : [],
      ),
      ...diagnostics.filter(({ severity }) => severity === 'error'),
    ];
    this.isThere = statements.length > 0;
  }

  /** Evaluates any formula as if above the first field. Returns NaN if it is invalid. */
  calculate(formula: Formula): Exact {
    return this.evaluated.calculate(0, formula);
  }
}

export function valuesOf(evaluated: EvaluatedValues): Value[] {
  const { scalars } = evaluated.input;
  return [...scalars.values].map(([name, scalar]) => {
    const { line, written } = scalars.all[scalar];
    const operand =
      typeof written === 'object' && written.kind === 'negation' ? written.operand : written;
    const isTyped = typeof operand === 'number' || operand.kind === 'number';
    return { name, line, value: evaluated.scalarValue(scalar), isTyped };
  });
}
