import {
  parseLine,
  type BrokenStatement,
  type Lines,
  type LineStatement,
  type Statement,
} from '../syntax';

/** An invalid line that would fit the picture beside it is taken for a row that lacks its `|`. */
export function withBarlessRows(
  text: Lines,
  statements: readonly LineStatement[],
): LineStatement[] {
  return statements.map((lineStatement, at) => {
    const { line, statement } = lineStatement;
    if (statement.kind !== 'broken' || statement.meant === 'row') return lineStatement;
    const width = widthOf(parseLine(`|${text.line(line)}`));
    const fits = [statements[at - 1], statements.at(at + 1)].some(
      (beside: LineStatement | undefined) =>
        width !== undefined && widthOf(beside?.statement) === width,
    );
    return fits && !startsWithKeyword(statement, text.line(line))
      ? { line, statement: barlessRow(statement, text.line(line)) }
      : lineStatement;
  });
}

function widthOf(statement: Statement | undefined): number | undefined {
  return statement?.kind === 'row' ? statement.width : undefined;
}

/** A misspelt keyword counts. Bare numbers, which a layout takes for a `rect`, do not. */
function startsWithKeyword({ meant, keyword }: BrokenStatement, line: string): boolean {
  return meant !== undefined && /\p{L}/u.test(line[keyword.start]);
}

function barlessRow({ keyword }: BrokenStatement, line: string): BrokenStatement {
  const suggestion = `| ${line.slice(keyword.start, keyword.end)}`;
  const message = 'A row of a picture starts with |.';
  const error = { code: 'syntax', ...keyword, message, suggestion } as const;
  return { kind: 'broken', meant: 'row', keyword, options: [], error };
}
