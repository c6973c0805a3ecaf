import { placeOf, type Place } from '../../diagnostics';
import { declaredName, meantKind, type Placed, type StatementKind } from '../../syntax';
import type { Picture } from '../pictures';
import type { Reading } from './reading';

export interface TestSection {
  /** Undefined if its `test` line is too broken to have one. */
  readonly name: string | undefined;
  /** Its name, or the word `test`. */
  readonly place: Place;
  /** Its `test`, `move` and `expect` lines, its pictures' rows, and lines that mean nothing. */
  readonly statements: Placed[];
}

const TEST_KINDS: readonly StatementKind[] = ['test', 'move', 'expect'];

/** Sorts a field's lines into its tests. Those that need a test and have none are reported. */
export function readTestSections(reading: Reading, pictures: readonly Picture[]): TestSection[] {
  const expected = pictures.filter(({ role }) => role === 'expect');
  const expectedRows = new Set(expected.flatMap(({ rows }) => rows.map(({ line }) => line)));
  const sections: TestSection[] = [];
  let firstOrphan: Placed | undefined;
  let isBelowTestLine = false;
  // A line that means nothing may be a test's, unless it casts doubt on the start or a goal.
  const isPictureInDoubt = pictures.some(
    ({ role, hasStrayLine }) => hasStrayLine && role !== 'expect',
  );

  for (const placed of reading.field.statements) {
    const { line, statement } = placed;
    const kind = meantKind(statement);
    if (kind) isBelowTestLine = TEST_KINDS.includes(kind) || expectedRows.has(line);
    if (kind === 'test') {
      const name = declaredName(statement);
      const place = placeOf(line, name ?? statement.keyword);
      sections.push({ name: name?.value, place, statements: [placed] });
    } else if (isBelowTestLine && (kind || !isPictureInDoubt)) {
      const section = sections.at(-1);
      if (section) section.statements.push(placed);
      else if (statement.kind === 'move' || statement.kind === 'expect') firstOrphan ??= placed;
    }
  }
  if (firstOrphan) {
    const { kind, keyword } = firstOrphan.statement;
    const message = `${kind} belongs in a test. Open one above it with: test NAME`;
    reading.report('syntax', placeOf(firstOrphan.line, keyword), message);
  }
  return sections;
}
