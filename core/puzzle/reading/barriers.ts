import type { BarrierStatement, Placed } from '../../syntax';
import { barrierAt, cellBeside, directionOf, SIDES, writeCell, type CellSide } from '../board';
import { EMPTY } from '../occupancy';
import { WALL, type Board } from '../puzzle';
import { coverageOf, MarkedCells } from './areas';
import { areaOfLine } from './floor';
import type { PieceTable } from './piece-table';
import type { Reading } from './reading';

interface WrittenBarrier extends CellSide {
  /** Undefined if the barrier is inherited through `like=`. */
  readonly placed?: Placed<BarrierStatement>;
}

export interface Barriers {
  readonly fences: readonly WrittenBarrier[];
  readonly doors: readonly WrittenBarrier[];
}

/**
 * Marks inherited walls and those of `wall` lines. Cells under a piece of the picture stay free.
 */
export function readWalls(reading: Reading, table: PieceTable, walls: Uint8Array): void {
  takeWalls(reading, table, walls);
  const { grid, occupancy } = table;
  const lines = reading.all('wall');
  if (lines.length === 0) return;
  const occupied = new MarkedCells(grid, (cell) => occupancy[cell] !== EMPTY);

  const areas = lines.flatMap((placed) => {
    const area = areaOfLine(reading, grid, placed);
    const cell = area && occupied.firstIn(area);
    if (cell !== undefined) {
      const { title } = table.sources.at(occupancy[cell]);
      const problem = `This wall overlaps ${title} at ${writeCell(grid, cell)}.`;
      reportOverlap(reading, table, placed, cell, problem);
    }
    return area ?? [];
  });
  coverageOf(grid, areas).forEach((count, cell) => {
    if (count > 0 && occupancy[cell] === EMPTY) walls[cell] = 1;
  });
}

function takeWalls(reading: Reading, table: PieceTable, walls: Uint8Array): void {
  const { taken } = reading;
  const blamed = new Set<number>();
  taken?.walls.forEach((isWall, cell) => {
    const piece = table.occupancy[cell];
    if (piece === EMPTY) walls[cell] |= isWall;
    if (piece === EMPTY || !isWall || blamed.has(piece)) return;
    blamed.add(piece);
    const wall = `a wall of ${taken.title} at ${writeCell(table.grid, cell)}`;
    reportOverlap(
      reading,
      table,
      undefined,
      cell,
      `${table.sources.at(piece).title} overlaps ${wall}.`,
    );
  });
}

/** Returns the inherited fences and doors, followed by the field's own. */
export function readBarriers(reading: Reading, { grid }: PieceTable): Barriers {
  const onBoard = (placed: Placed<BarrierStatement>): Required<WrittenBarrier> | [] => {
    const cell = reading.cellOf(grid, placed.line, placed.statement);
    const side = directionOf(placed.statement.side.value);
    return cell === undefined ? [] : { cell, side, placed };
  };
  const isInside = ({ cell, side, placed }: Required<WrittenBarrier>): boolean => {
    if (cellBeside(grid, cell, side) !== WALL) return true;
    const message = `This door is in the edge of the board. To let pieces leave there, write: exit ${writeCell(grid, cell)} ${SIDES[side]}`;
    reading.reportUnless('size', 'out-of-bounds', reading.placeOfLine(placed), message, {
      severity: 'error',
    });
    return false;
  };
  const { fences = [], doors = [] } = reading.taken ?? {};
  const ownDoors = reading.all('door').filter((placed) => reading.allowsLine(placed));
  return {
    fences: [...fences, ...reading.all('fence').flatMap(onBoard)],
    doors: [
      ...(doors.length > 0 && reading.allowsTaken('door') ? doors : []),
      ...ownDoors.flatMap(onBoard).filter(isInside),
    ],
  };
}

/** Removes duplicates, and the references to the text. */
export function distinctSides(barriers: readonly CellSide[]): CellSide[] {
  return [...new Map(barriers.map(({ cell, side }) => [4 * cell + side, { cell, side }])).values()];
}

export function refuseFencesThroughPieces(
  reading: Reading,
  table: PieceTable,
  board: Board,
  { fences, doors }: Barriers,
): void {
  // Two doors that face each other also make a fence. The error goes on the later one.
  const blamed = new Set<number>();
  for (const { cell, side, placed } of [...fences, ...doors.toReversed()]) {
    const [piece, next] = [table.occupancy[cell], cellBeside(board, cell, side)];
    if (piece === EMPTY || barrierAt(board, cell, side) !== 'fence') continue;
    const seam = Math.min(cell, next) * board.walls.length + Math.max(cell, next);
    const isOwnFence = placed?.statement.kind === 'fence';
    if (table.occupancy[next] !== piece || (!isOwnFence && blamed.has(seam))) continue;
    blamed.add(seam);
    const own = isOwnFence ? 'This fence' : 'This door and the one facing it make a fence that';
    const culprit = placed
      ? own
      : `The shared fence at the ${SIDES[side]} of ${writeCell(board, cell)}`;
    const problem = `${culprit} runs through ${table.sources.at(piece).title}.`;
    if (!reading.isInDoubt('rule')) reportOverlap(reading, table, placed, cell, problem);
  }
}

/** Reports an overlap on the offending line, or on the piece if that line is in another field. */
function reportOverlap(
  reading: Reading,
  table: PieceTable,
  placed: Placed | undefined,
  cell: number,
  message: string,
): void {
  const { title, place } = table.sources.at(table.occupancy[cell]);
  reading.reportUnless('pieces', 'overlap', placed ? reading.placeOfLine(placed) : place, message, {
    severity: 'error',
    related: placed && [{ ...place, message: title }],
  });
}
