import { placeOf, type Place } from '../../diagnostics';
import { declaredName, meantKind, type LineStatement, type StatementKind } from '../../syntax';
import type { Picture } from '../pictures';
import type { ReadContext } from './context';

export interface TestSection {
  /** Undefined if the `test` line is too broken to have a name. */
  readonly name: string | undefined;
  /** The position of the name, or of the word `test`. */
  readonly place: Place;
  /** The test's `test`, `move` and `expect` lines, its picture rows, and any unrecognised lines. */
  readonly statements: LineStatement[];
}

const TEST_KINDS: readonly StatementKind[] = ['test', 'move', 'expect'];

/** Groups a field's lines into tests, and reports a `move` or `expect` that is outside any test. */
export function readTestSections(
  context: ReadContext,
  pictures: readonly Picture[],
): TestSection[] {
  const expected = pictures.filter(({ role }) => role === 'expect');
  const expectedRows = new Set(expected.flatMap(({ rows }) => rows.map(({ line }) => line)));
  const sections: TestSection[] = [];
  let firstOrphan: LineStatement | undefined;
  let isBelowTestLine = false;
  // An unrecognised line counts as part of a test, unless it may belong to the start or a goal
  // picture.
  const isPictureUncertain = pictures.some(
    ({ role, hasStrayLine }) => hasStrayLine && role !== 'expect',
  );

  for (const lineStatement of context.field.statements) {
    const { line, statement } = lineStatement;
    const kind = meantKind(statement);
    if (kind) isBelowTestLine = TEST_KINDS.includes(kind) || expectedRows.has(line);
    if (kind === 'test') {
      const name = declaredName(statement);
      const place = placeOf(line, name ?? statement.keyword);
      sections.push({ name: name?.value, place, statements: [lineStatement] });
    } else if (isBelowTestLine && (kind || !isPictureUncertain)) {
      const section = sections.at(-1);
      if (section) section.statements.push(lineStatement);
      else if (statement.kind === 'move' || statement.kind === 'expect')
        firstOrphan ??= lineStatement;
    }
  }
  if (firstOrphan) {
    const { kind, keyword } = firstOrphan.statement;
    const message = `${kind} belongs in a test. Start one above it with: test NAME`;
    context.report('syntax', placeOf(firstOrphan.line, keyword), message);
  }
  return sections;
}
