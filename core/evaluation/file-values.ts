import type { Diagnostic } from '../diagnostics';
import type { Exact } from '../geometry';
import { errorOfBroken, readField, UnknownNames, type LayoutField } from '../model';
import { Source, type Formula, type Placed, type Quantity } from '../syntax';
import type { Value } from './evaluation';
import { Family } from './copies/family';
import { Terms } from './sheet/terms';
import { Workings } from './sheet/workings';

const EMPTY_FIELD = readField(Source.of('')) as LayoutField;

/** The `let` lines above a file's first field, which all its fields see. */
export class FileValues {
  static readonly NONE = new FileValues([]);

  /** NaN for a wrong one. */
  readonly numbers: ReadonlyMap<string, Exact>;
  readonly all: readonly Value[];
  /** Not those of broken lines, which their part of the file reports. */
  readonly diagnostics: readonly Diagnostic[];
  /** Those of broken lines too. */
  readonly errors: readonly Diagnostic[];
  readonly isThere: boolean;
  private readonly workings: Workings;

  /** `set` replaces values. */
  constructor(statements: readonly Placed[], set?: ReadonlyMap<string, Exact>) {
    const { workings, diagnostics } = workOut(statements, new Map(), set);
    this.workings = workings;
    this.all = valuesOf(workings);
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

  /** What any formula would come to up there. NaN if it is wrong. */
  calculate(formula: Formula): Exact {
    return this.workings.calculate(0, formula);
  }

  /** The numbers of lines that are in no field, such as the `gap` lines of `rules.rects`. */
  workOut(statements: readonly Placed[]): { numberOf(it: Quantity): Exact; errors: Diagnostic[] } {
    const { workings, diagnostics } = workOut(statements, this.numbers);
    return { numberOf: (quantity) => workings.numberOf(quantity), errors: diagnostics };
  }
}

function workOut(
  statements: readonly Placed[],
  outer: ReadonlyMap<string, Exact>,
  set?: ReadonlyMap<string, Exact>,
): { workings: Workings; diagnostics: Diagnostic[] } {
  const [field, terms] = [EMPTY_FIELD, new Terms(statements, set)];
  const [family, room] = [Family.of(field.rectLines), { spare: 0, limit: 0 }];
  const workings = new Workings({ field, terms, outer, family, room, isFileLevel: true });
  const unknown = new UnknownNames('file');
  return {
    workings,
    diagnostics: [...workings.errors(unknown), ...unknown.errors, ...terms.duplicates],
  };
}

export function valuesOf(workings: Workings): Value[] {
  const { terms } = workings.input;
  return [...terms.values].map(([name, term]) => {
    const { line, written } = terms.all[term];
    const operand =
      typeof written === 'object' && written.kind === 'negation' ? written.operand : written;
    const isTyped = typeof operand === 'number' || operand.kind === 'number';
    return { name, line, value: workings.numberOfTerm(term), isTyped };
  });
}
