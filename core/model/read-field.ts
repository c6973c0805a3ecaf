import { byPlace, finding, placeOf, type Finding } from '../findings/finding';
import { OPTION_ONLY, STATEMENTS, type FieldKind } from '../syntax/grammar';
import type { Lines } from '../syntax/lines';
import { meantKind, optionOf, type Placed, type Statement } from '../syntax/statements';
import { withBarlessRows } from './barless-rows';
import type { Field } from './field';
import { RectTable } from './rect-table';

/** The lines on which fields start, with 0 first whether or not a `field` line is there. */
export function fieldStarts(text: Lines): number[] {
  const headers = text
    .statements()
    .filter(({ line, statement }) => line > 0 && isHeader(statement));
  return [0, ...headers.map(({ line }) => line)];
}

/** Reads the lines of one field. `earlier` is any field that it is probably close to. */
export function readField(text: Lines, earlier?: Field): Field {
  const rects = new RectTable(text, earlier?.kind === 'layout' ? earlier.rects : undefined);
  const others = text.statements();
  const top = others.at(0);
  const header = top?.line === 0 && isHeader(top.statement) ? top.statement : undefined;
  const kind = kindOf(text, others, rects);
  const read = [...others, ...rectStatementsFor(kind, text, rects)].sort((a, b) => a.line - b.line);
  const all = kind === 'puzzle' ? withBarlessRows(text, read) : read;
  const statements = (kind === 'puzzle' ? all : others).filter(
    ({ statement }) => statement !== header && suits(kind, statement),
  );
  const first = all.at(0);
  const field = {
    text,
    header,
    name: header?.name?.value,
    size: header?.size && { width: header.size.width.value, height: header.size.height.value },
    options: header?.options.filter(({ key }) => (OPTION_ONLY[key] ?? kind) === kind) ?? [],
    place: placeOf(first?.line ?? 0, header?.name ?? first?.statement.keyword ?? NOWHERE),
    errors: all.flatMap((placed) => errorsOf(kind, placed)).sort(byPlace),
    statements,
  };
  // With the spread first, V8 gives each field a hidden class of its own, and every read is slow.
  return kind === 'layout' ? { kind, rects, ...field } : { kind, ...field };
}

/** Whether it is a field at all: comments and stray text above the first `field` line are none. */
export function hasStatements(field: Field): boolean {
  return (
    field.header !== undefined ||
    (field.kind === 'layout' && field.rects.count > 0) ||
    field.text.statements().some(({ statement }) => meantKind(statement) !== undefined)
  );
}

const NOWHERE = { start: 0, end: 0 };

function isHeader(statement: Statement): statement is NonNullable<Field['header']> {
  return meantKind(statement) === 'field';
}

function kindOf(text: Lines, statements: readonly Placed[], rects: RectTable): FieldKind {
  const has = (test: (statement: Statement) => boolean): boolean =>
    statements.some(({ statement }) => test(statement));
  if (has((it) => it.kind === 'row' || optionOf(it.options, 'slide') !== undefined))
    return 'puzzle';

  // Where the line that would make it a puzzle is broken, the rest decides: one slip is one error.
  const hasBrokenHeader = has((it) => it.kind === 'broken' && it.meant === 'field');
  const hasBrokenRow = has((it) => it.kind === 'broken' && it.meant === 'row');
  if (hasBrokenHeader && /\bslide\s*=/i.test(text.line(0))) return 'puzzle';
  if (!hasBrokenHeader && !hasBrokenRow) return 'layout';
  const needsPuzzle = has(
    (it) =>
      (it.kind !== 'broken' && !suits('layout', it)) ||
      it.options.some(({ key }) => OPTION_ONLY[key] === 'puzzle'),
  );
  return needsPuzzle || (hasBrokenRow && rects.count === 0) ? 'puzzle' : 'layout';
}

/** A puzzle needs every `rect` as a statement, and a layout only those that it must complain of. */
function rectStatementsFor(kind: FieldKind, text: Lines, rects: RectTable): Placed[] {
  const placed: Placed[] = [];
  if (kind === 'layout' && !rects.mayHaveOptions) return placed;
  for (let n = 0; n < rects.count; n++) {
    if (kind === 'layout' && !rects.options(n).hasAxis) continue;
    const statement = text.statementAt(rects.line(n));
    if (statement?.kind === 'rect') placed.push({ line: rects.line(n), statement });
  }
  return placed;
}

function suits(kind: FieldKind, statement: Statement): boolean {
  const meant = meantKind(statement);
  return meant === undefined || (STATEMENTS[meant].only ?? kind) === kind;
}

function errorsOf(kind: FieldKind, { line, statement }: Placed): Finding[] {
  if (statement.kind === 'broken') {
    const { code, message, suggestion } = statement.error;
    const details = suggestion === undefined ? undefined : { suggestion };
    return [finding(code, placeOf(line, statement.error), message, details)];
  }
  const why =
    kind === 'layout'
      ? 'belongs in a puzzle, and this field is a layout. A puzzle has slide= or a picture.'
      : 'belongs in a layout, and this field is a puzzle, as it has slide= or a picture.';
  if (!suits(kind, statement)) {
    return [finding('wrong-kind', placeOf(line, statement.keyword), `${statement.kind} ${why}`)];
  }
  return statement.options
    .filter(({ key }) => (OPTION_ONLY[key] ?? kind) !== kind)
    .map(({ key, keySpan }) => finding('wrong-kind', placeOf(line, keySpan), `${key}= ${why}`));
}
