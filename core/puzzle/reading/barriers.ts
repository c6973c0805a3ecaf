import type { BarrierStatement, LineStatement } from '../../syntax';
import { barrierAt, cellBeside, directionOf, SIDES, writeCell, type CellSide } from '../board';
import { EMPTY } from '../occupancy';
import { WALL, type Board } from '../puzzle';
import { coverageOf, MarkedCells } from './areas';
import { areaOfLine } from './floor';
import type { PieceTable } from './piece-table';
import type { ReadContext } from './context';

interface WrittenBarrier extends CellSide {
  /** Undefined if the barrier is inherited through `like=`. */
  readonly lineStatement?: LineStatement<BarrierStatement>;
}

export interface Barriers {
  readonly fences: readonly WrittenBarrier[];
  readonly doors: readonly WrittenBarrier[];
}

/**
 * Marks inherited walls and those of `wall` lines. Cells under a piece of the picture stay free.
 */
export function readWalls(context: ReadContext, table: PieceTable, walls: Uint8Array): void {
  inheritWalls(context, table, walls);
  const { grid, occupancy } = table;
  const lines = context.all('wall');
  if (lines.length === 0) return;
  const occupied = new MarkedCells(grid, (cell) => occupancy[cell] !== EMPTY);

  const areas = lines.flatMap((lineStatement) => {
    const area = areaOfLine(context, grid, lineStatement);
    const cell = area && occupied.firstIn(area);
    if (cell !== undefined) {
      const { title } = table.sources.at(occupancy[cell]);
      const problem = `This wall overlaps ${title} at ${writeCell(grid, cell)}.`;
      reportOverlap(context, table, lineStatement, cell, problem);
    }
    return area ?? [];
  });
  coverageOf(grid, areas).forEach((count, cell) => {
    if (count > 0 && occupancy[cell] === EMPTY) walls[cell] = 1;
  });
}

function inheritWalls(context: ReadContext, table: PieceTable, walls: Uint8Array): void {
  const { inherited } = context;
  const reported = new Set<number>();
  inherited?.walls.forEach((isWall, cell) => {
    const piece = table.occupancy[cell];
    if (piece === EMPTY) walls[cell] |= isWall;
    if (piece === EMPTY || !isWall || reported.has(piece)) return;
    reported.add(piece);
    const wall = `a wall of ${inherited.title} at ${writeCell(table.grid, cell)}`;
    reportOverlap(
      context,
      table,
      undefined,
      cell,
      `${table.sources.at(piece).title} overlaps ${wall}.`,
    );
  });
}

/** Returns the inherited fences and doors, followed by the field's own. */
export function readBarriers(context: ReadContext, { grid }: PieceTable): Barriers {
  const onBoard = (
    lineStatement: LineStatement<BarrierStatement>,
  ): Required<WrittenBarrier> | [] => {
    const cell = context.cellOf(grid, lineStatement.line, lineStatement.statement);
    const side = directionOf(lineStatement.statement.side.value);
    return cell === undefined ? [] : { cell, side, lineStatement };
  };
  const isInside = ({ cell, side, lineStatement }: Required<WrittenBarrier>): boolean => {
    if (cellBeside(grid, cell, side) !== WALL) return true;
    const message = `This door is on the edge of the board. To let pieces leave there, write: exit ${writeCell(grid, cell)} ${SIDES[side]}`;
    context.reportUnless('size', 'out-of-bounds', context.placeOfLine(lineStatement), message, {
      severity: 'error',
    });
    return false;
  };
  const { fences = [], doors = [] } = context.inherited ?? {};
  const ownDoors = context.all('door').filter((lineStatement) => context.allowsLine(lineStatement));
  return {
    fences: [...fences, ...context.all('fence').flatMap(onBoard)],
    doors: [
      ...(doors.length > 0 && context.allowsInherited('door') ? doors : []),
      ...ownDoors.flatMap(onBoard).filter(isInside),
    ],
  };
}

/** Removes duplicates, and the references to the text. */
export function distinctSides(barriers: readonly CellSide[]): CellSide[] {
  return [...new Map(barriers.map(({ cell, side }) => [4 * cell + side, { cell, side }])).values()];
}

export function reportFencesThroughPieces(
  context: ReadContext,
  table: PieceTable,
  board: Board,
  { fences, doors }: Barriers,
): void {
  // Two doors that face each other also make a fence. The error goes on the later one.
  const reported = new Set<number>();
  for (const { cell, side, lineStatement } of [...fences, ...doors.toReversed()]) {
    const [piece, next] = [table.occupancy[cell], cellBeside(board, cell, side)];
    if (piece === EMPTY || barrierAt(board, cell, side) !== 'fence') continue;
    const seam = Math.min(cell, next) * board.walls.length + Math.max(cell, next);
    const isOwnFence = lineStatement?.statement.kind === 'fence';
    if (table.occupancy[next] !== piece || (!isOwnFence && reported.has(seam))) continue;
    reported.add(seam);
    const own = isOwnFence ? 'This fence' : 'This door and the one facing it make a fence that';
    const cause = lineStatement
      ? own
      : `The shared fence at the ${SIDES[side]} of ${writeCell(board, cell)}`;
    const problem = `${cause} runs through ${table.sources.at(piece).title}.`;
    if (!context.isUncertain('rule')) reportOverlap(context, table, lineStatement, cell, problem);
  }
}

/** Reports an overlap on the offending line, or on the piece if that line is in another field. */
function reportOverlap(
  context: ReadContext,
  table: PieceTable,
  lineStatement: LineStatement | undefined,
  cell: number,
  message: string,
): void {
  const { title, place } = table.sources.at(table.occupancy[cell]);
  context.reportUnless(
    'pieces',
    'overlap',
    lineStatement ? context.placeOfLine(lineStatement) : place,
    message,
    {
      severity: 'error',
      related: lineStatement && [{ ...place, message: title }],
    },
  );
}
