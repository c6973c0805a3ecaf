import { byPlace, placeOf } from '../diagnostics';
import {
  meantKind,
  OPTION_ONLY,
  type FieldKind,
  type Lines,
  type Option,
  type LineStatement,
  type Statement,
} from '../syntax';
import { withBarlessRows } from './barless-rows';
import type { Field } from './field';
import { errorsOf, optionSuits, suits, withoutFormulas } from './line-errors';
import { RectLines } from './rect-lines';
import { startsSection } from './section';

/** The lines on which fields and sections start, with 0 first whether or not one starts there. */
export function partStarts(
  text: Lines,
  isRulesFile: boolean,
): { line: number; isSection: boolean }[] {
  const starts = text.statements().flatMap(({ line, statement }) => {
    const isSection = startsSection(statement, isRulesFile);
    return isSection || isHeader(statement) ? { line, isSection } : [];
  });
  return starts.at(0)?.line === 0 ? starts : [{ line: 0, isSection: false }, ...starts];
}

/**
 * Reads the lines of one field. `earlier` is a previous version, to reuse parts of. Unless the
 * field `isAlone` in its file, the `let` lines of one with no header are the file's, and not its own.
 */
export function readField(text: Lines, earlier?: Field, isAlone = true): Field {
  const rectLines = new RectLines(text, earlier?.kind === 'layout' ? earlier.rectLines : undefined);
  const others = text.statements();
  const kind = kindOf(text, others, rectLines);
  const read = [...others, ...rectStatementsFor(kind, text, rectLines)].sort(
    (a, b) => a.line - b.line,
  );
  const all = kind === 'puzzle' ? withBarlessRows(text, read.map(withoutFormulas)) : read;
  const first = all.at(0);
  const header = first?.line === 0 && isHeader(first.statement) ? first.statement : undefined;
  const isFileValue = ({ statement }: LineStatement): boolean =>
    !header && !isAlone && statement.kind === 'let';
  const statements = (kind === 'puzzle' ? all : others).filter(
    ({ statement }) => statement !== header && suits(kind, statement),
  );
  const errors = all.flatMap((it) => (isFileValue(it) ? [] : errorsOf(kind, it)));
  const field = {
    text,
    header,
    name: header?.name?.value,
    size: header?.size && { width: header.size.width.value, height: header.size.height.value },
    options: orNone(header?.options.filter((option) => optionSuits(kind, option)) ?? NONE),
    place: placeOf(first?.line ?? 0, header?.name ?? first?.statement.keyword ?? NOWHERE),
    errors: orNone(errors.sort(byPlace)),
    statements: orNone(statements),
  };
  // With the spread first, V8 gives each field a hidden class of its own, and every read is slow.
  return kind === 'layout' ? { kind, rectLines, ...field } : { kind, ...field };
}

/** False for the comments, values and stray text above the first field. */
export function hasStatements(field: Field): boolean {
  return (
    field.header !== undefined ||
    (field.kind === 'layout' && field.rectLines.count > 0) ||
    field.text.statements().some(({ statement }) => (meantKind(statement) ?? 'let') !== 'let')
  );
}

const NOWHERE = { start: 0, end: 0 };
const NONE: readonly never[] = [];

/** A file may have half a million fields, which then share their empty lists. */
function orNone<Item>(items: readonly Item[]): readonly Item[] {
  return items.length > 0 ? items : NONE;
}

function isHeader(statement: Statement): statement is NonNullable<Field['header']> {
  return meantKind(statement) === 'field';
}

function kindOf(text: Lines, statements: readonly LineStatement[], rects: RectLines): FieldKind {
  const has = (test: (statement: Statement) => boolean): boolean =>
    statements.some(({ statement }) => test(statement));
  const makesPuzzle = ({ key }: Option): boolean => key === 'slide' || key === 'like';
  if (has((it) => it.kind === 'row' || it.options.some(makesPuzzle))) return 'puzzle';

  // Where the line that would make it a puzzle is broken, the rest decides: one typo is one error.
  const hasBrokenHeader = has((it) => it.kind === 'broken' && it.meant === 'field');
  const hasBrokenRow = has((it) => it.kind === 'broken' && it.meant === 'row');
  if (hasBrokenHeader && /\b(slide|like)\s*=/i.test(text.line(0))) return 'puzzle';
  if (!hasBrokenHeader && !hasBrokenRow) return 'layout';
  const needsPuzzle = has(
    (it) =>
      (it.kind !== 'broken' && suits('puzzle', it) && !suits('layout', it)) ||
      it.options.some(({ key }) => OPTION_ONLY[key] === 'puzzle'),
  );
  return needsPuzzle || (hasBrokenRow && rects.count === 0) ? 'puzzle' : 'layout';
}

/** A puzzle needs every `rect` as a statement, and a layout only those that get an error. */
function rectStatementsFor(kind: FieldKind, text: Lines, rects: RectLines): LineStatement[] {
  const found: LineStatement[] = [];
  for (const { block, first, end } of rects.runs) {
    for (let at = first; at < end && (kind === 'puzzle' || block.mayHavePuzzleOptions); at++) {
      if (kind === 'layout' && !rects.options(at).isForPuzzle) continue;
      const statement = text.statementAt(rects.line(at));
      if (statement?.kind === 'rect') found.push({ line: rects.line(at), statement });
    }
  }
  return found;
}
