import { optionsOf, type ExitStatement, type LineStatement } from '../../syntax';
import {
  axisOf,
  BOTTOM,
  cellBeside,
  directionOf,
  RIGHT,
  SIDES,
  strideOf,
  writeCell,
  xOf,
  yOf,
} from '../board';
import { WALL, type Exit } from '../puzzle';
import type { PieceTable } from './piece-table';
import type { ReadContext } from './context';

/** Returns the inherited exits, followed by one for each cell of each `exit` line. */
export function readExits(context: ReadContext, table: PieceTable): Exit[] {
  const shared = context.inherited?.exits ?? [];
  const own = context
    .all('exit')
    .flatMap((lineStatement) => exitsOfLine(context, table, lineStatement));
  return shared.length > 0 && context.allowsInherited('exit') ? [...shared, ...own] : own;
}

function exitsOfLine(
  context: ReadContext,
  table: PieceTable,
  lineStatement: LineStatement<ExitStatement>,
): Exit[] {
  const { grid } = table;
  const { line, statement } = lineStatement;
  const first = context.allowsLine(lineStatement)
    ? context.cellOf(grid, line, statement)
    : undefined;
  if (first === undefined) return [];
  const side = directionOf(statement.side.value);
  const length = statement.length?.value ?? 1;
  const along = axisOf(side) === 'y' ? RIGHT : BOTTOM;
  const room = along === RIGHT ? grid.width - xOf(grid, first) : grid.height - yOf(grid, first);

  if (cellBeside(grid, first, side) !== WALL) {
    const problem = `An exit must be on the board's edge, and the ${SIDES[side]} of ${writeCell(grid, first)} is inside the board`;
    context.reportOffBoard(grid, context.placeOfLine(lineStatement), problem);
    return [];
  }
  if (length > room) {
    context.reportOffBoard(
      grid,
      context.placeOfLine(lineStatement),
      'This exit extends past the board',
    );
    return [];
  }
  const allowed = optionsOf(statement.options, 'for');
  for (const option of allowed) table.find(line, option);
  const labels = allowed.length > 0 ? allowed.map(({ value }) => value) : undefined;
  return Array.from({ length }, (_, at) => ({
    cell: first + at * strideOf(grid, along),
    side,
    labels,
  }));
}
