import { optionsOf, type ExitStatement, type Placed } from '../../syntax';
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
import type { Reading } from './reading';

/** Returns the inherited exits, followed by one for each cell of each `exit` line. */
export function readExits(reading: Reading, table: PieceTable): Exit[] {
  const shared = reading.taken?.exits ?? [];
  const own = reading.all('exit').flatMap((placed) => exitsOfLine(reading, table, placed));
  return shared.length > 0 && reading.allowsTaken('exit') ? [...shared, ...own] : own;
}

function exitsOfLine(reading: Reading, table: PieceTable, placed: Placed<ExitStatement>): Exit[] {
  const { grid } = table;
  const { line, statement } = placed;
  const first = reading.allowsLine(placed) ? reading.cellOf(grid, line, statement) : undefined;
  if (first === undefined) return [];
  const side = directionOf(statement.side.value);
  const length = statement.length?.value ?? 1;
  const along = axisOf(side) === 'y' ? RIGHT : BOTTOM;
  const room = along === RIGHT ? grid.width - xOf(grid, first) : grid.height - yOf(grid, first);

  if (cellBeside(grid, first, side) !== WALL) {
    const problem = `An exit must be in the edge, and the ${SIDES[side]} of ${writeCell(grid, first)} is inside the board`;
    reading.reportOffBoard(grid, reading.placeOfLine(placed), problem);
    return [];
  }
  if (length > room) {
    reading.reportOffBoard(grid, reading.placeOfLine(placed), 'This exit reaches past the board');
    return [];
  }
  const takers = optionsOf(statement.options, 'for');
  for (const taker of takers) table.find(line, taker);
  const labels = takers.length > 0 ? takers.map(({ value }) => value) : undefined;
  return Array.from({ length }, (_, at) => ({
    cell: first + at * strideOf(grid, along),
    side,
    labels,
  }));
}
