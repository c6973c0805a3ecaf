import { placeOf } from '../../findings/finding';
import type { BarrierStatement, Placed } from '../../syntax/statements';
import { barrierAt, cellBeside, makeBoard, type CellSide } from '../board';
import { directionOf, writeCell } from '../notation';
import { EMPTY } from '../occupancy';
import { WALL, type Board, type Rule } from '../puzzle';
import { coverageOf, isOnBoard, MarkedCells } from './areas';
import type { PieceTable } from './piece-table';
import type { Reading } from './reading';

interface WrittenBarrier extends CellSide {
  readonly placed: Placed<BarrierStatement>;
}

/** Marks the cells of `wall` lines. One that is over a piece of the picture leaves it its cells. */
export function readWalls(reading: Reading, table: PieceTable, walls: Uint8Array): void {
  const { grid, occupancy } = table;
  const lines = reading.all('wall');
  if (lines.length === 0) return;
  const occupied = new MarkedCells(grid, (cell) => occupancy[cell] !== EMPTY);

  const areas = lines.flatMap((placed) => {
    const { x, y, size } = placed.statement;
    const [right, bottom] = [
      x.value + (size?.width.value ?? 1),
      y.value + (size?.height.value ?? 1),
    ];
    const area = { left: x.value, top: y.value, right, bottom };
    if (!isOnBoard(grid, area)) {
      reading.reportOffBoard(grid, reading.placeOfLine(placed), 'This wall reaches past the board');
      return [];
    }
    const cell = occupied.firstIn(area);
    if (cell !== undefined) {
      const { title } = table.sources[occupancy[cell]];
      const problem = `This wall overlaps ${title} at ${writeCell(grid, cell)}.`;
      reportOverlap(reading, table, placed, cell, problem);
    }
    return area;
  });
  coverageOf(grid, areas).forEach((count, cell) => {
    if (count > 0 && occupancy[cell] === EMPTY) walls[cell] = 1;
  });
}

/** The board, with the fences and doors that the field gives it. */
export function readBoard(
  reading: Reading,
  rule: Rule,
  table: PieceTable,
  walls: Uint8Array,
): Board {
  const onBoard = (placed: Placed<BarrierStatement>): WrittenBarrier | [] => {
    const cell = reading.cellOf(table.grid, placed.line, placed.statement);
    return cell === undefined
      ? []
      : { cell, side: directionOf(placed.statement.side.value), placed };
  };
  const fences = reading.all('fence').flatMap(onBoard);
  const doors = reading
    .all('door')
    .flatMap(onBoard)
    .filter((door) => acceptDoor(reading, rule, table, door));
  const board = makeBoard({ ...table.grid, walls, fences, doors });

  // Two doors that face each other make a fence too, and the later one is blamed.
  const blamed = new Set<number>();
  for (const { cell, side, placed } of [...fences, ...doors.toReversed()]) {
    const [piece, next] = [table.occupancy[cell], cellBeside(board, cell, side)];
    if (piece === EMPTY || barrierAt(board, cell, side) !== 'fence') continue;
    const seam = Math.min(cell, next) * walls.length + Math.max(cell, next);
    const isDoor = placed.statement.kind === 'door';
    if (table.occupancy[next] !== piece || (isDoor && blamed.has(seam))) continue;
    blamed.add(seam);
    const culprit = isDoor ? 'This door and the one facing it make a fence that' : 'This fence';
    const problem = `${culprit} runs through ${table.sources[piece].title}.`;
    if (!reading.isInDoubt('rule')) reportOverlap(reading, table, placed, cell, problem);
  }
  return board;
}

function acceptDoor(
  reading: Reading,
  rule: Rule,
  table: PieceTable,
  door: WrittenBarrier,
): boolean {
  const { line, statement } = door.placed;
  if (rule === 'shift') {
    const message = 'With slide=shift there are no doors, as a run turns both ways. Use a fence.';
    reading.report('wrong-rule', placeOf(line, statement.keyword), message);
    return false;
  }
  if (cellBeside(table.grid, door.cell, door.side) !== WALL) return true;
  const cell = writeCell(table.grid, door.cell);
  const message = `This door is in the edge of the board, which no piece can leave. For an exit, write a goal, such as: goal * at ${cell}`;
  reading.reportUnless('size', 'out-of-bounds', reading.placeOfLine(door.placed), message, {
    severity: 'error',
  });
  return false;
}

function reportOverlap(
  reading: Reading,
  { sources, occupancy }: PieceTable,
  placed: Placed,
  cell: number,
  message: string,
): void {
  const { title, place } = sources[occupancy[cell]];
  reading.reportUnless('pieces', 'overlap', reading.placeOfLine(placed), message, {
    severity: 'error',
    related: [{ ...place, message: title }],
  });
}
