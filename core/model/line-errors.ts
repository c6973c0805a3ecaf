// The errors that depend only on a line and the kind of its field.
import { diagnostic, placeOf, type Diagnostic, type Span } from '../diagnostics';
import {
  meantKind,
  OPTION_ONLY,
  quantitiesOf,
  STATEMENTS,
  type BrokenStatement,
  type FieldKind,
  type Home,
  type Option,
  type LineStatement,
  type Statement,
} from '../syntax';

const WHY_NOT: Readonly<Record<FieldKind, string>> = {
  layout: 'belongs in a puzzle, and this field is a layout. A puzzle has slide= or a picture.',
  puzzle: 'belongs in a layout, and this field is a puzzle, as it has slide= or a picture.',
};

export function suits(kind: FieldKind, statement: Statement): boolean {
  const meant = meantKind(statement);
  return meant === undefined || (STATEMENTS[meant].only ?? kind) === kind;
}

export function optionSuits(kind: FieldKind, { key }: Option): boolean {
  return (OPTION_ONLY[key] ?? kind) === kind;
}

/** A puzzle has no formulas, so there such a line is broken. */
export function withoutFormulas(lineStatement: LineStatement): LineStatement {
  const { line, statement } = lineStatement;
  if (statement.kind !== 'rect' && statement.kind !== 'field') return lineStatement;
  const { keyword, options, name } = statement;
  const optionsStart = options.at(0)?.keySpan.start ?? Infinity;
  const computed = quantitiesOf(statement).find((it) => it.formula && it.start < optionsStart);
  if (!computed) return lineStatement;
  const { start, end } = computed;
  const error = { code: 'wrong-kind', start, end, message: `A formula ${WHY_NOT.puzzle}` } as const;
  return {
    line,
    statement: { kind: 'broken', meant: statement.kind, keyword, options, name, error },
  };
}

export function errorOfBroken(
  line: number,
  { error }: BrokenStatement,
  home: Home = 'layout',
): Diagnostic {
  const { code, message, suggestion } = error;
  const details = suggestion === undefined ? undefined : { suggestion };
  return diagnostic(code, placeOf(line, error), error.messageIn?.[home] ?? message, details);
}

export function errorsOf(kind: FieldKind, { line, statement }: LineStatement): Diagnostic[] {
  if (statement.kind === 'broken') return [errorOfBroken(line, statement, kind)];
  const misplaced = (span: Span, what: string, why = WHY_NOT[kind]): Diagnostic =>
    diagnostic('wrong-kind', placeOf(line, span), `${what} ${why}`);
  if (STATEMENTS[statement.kind].only === 'rules') {
    return [
      misplaced(statement.keyword, statement.kind, 'belongs under a files line, in rules.rects.'),
    ];
  }
  if (!suits(kind, statement)) return [misplaced(statement.keyword, statement.kind)];
  return statement.options
    .filter((option) => !optionSuits(kind, option))
    .map(({ key, keySpan }) => misplaced(keySpan, `${key}=`));
}
