import type { Place } from '../../diagnostics';
import type { FloorStatement, LineStatement, WallStatement } from '../../syntax';
import { writeCell, type Grid } from '../board';
import { floorCatching, FLOORS, floorsOf } from '../mechanics';
import type { Board } from '../puzzle';
import { coverageOf, isOnBoard, MarkedCells, type Area } from './areas';
import type { PieceTable } from './piece-table';
import type { ReadContext } from './context';

/** Returns the area of a `wall`, `hole` or `stop` line, or reports that it is off the board. */
export function areaOfLine(
  context: ReadContext,
  grid: Grid,
  lineStatement: LineStatement<WallStatement | FloorStatement>,
): Area | undefined {
  const { kind, x, y, size } = lineStatement.statement;
  const [width, height] = [size?.width.value ?? 1, size?.height.value ?? 1];
  const area = { left: x.value, top: y.value, right: x.value + width, bottom: y.value + height };
  if (isOnBoard(grid, area)) return area;
  context.reportOffBoard(
    grid,
    context.placeOfLine(lineStatement),
    `This ${kind} extends past the board`,
  );
  return undefined;
}

/** Builds `Board.floor` from the field's own and inherited floor. Floor on a wall is an error. */
export function readFloor(context: ReadContext, grid: Grid, walls: Uint8Array): Uint8Array {
  const { inherited } = context;
  const floor = new Uint8Array(walls.length);
  let walled: MarkedCells | undefined;
  const reportOnWall = (place: Place, what: string, cell: number): void => {
    const message = `${what} is on the wall at ${writeCell(grid, cell)}.`;
    context.reportUnless('pieces', 'overlap', place, message, { severity: 'error' });
  };

  // In reverse, so that the earlier row of the table wins a cell that has two floors.
  for (const { name: kind, value } of FLOORS.toReversed()) {
    const areas = context.all(kind).flatMap((lineStatement) => {
      const area = context.allowsLine(lineStatement)
        ? areaOfLine(context, grid, lineStatement)
        : undefined;
      if (!area) return [];
      const cell = (walled ??= new MarkedCells(grid, (it) => walls[it] === 1)).firstIn(area);
      if (cell !== undefined)
        reportOnWall(context.placeOfLine(lineStatement), `This ${kind}`, cell);
      return area;
    });
    if (areas.length > 0) {
      coverageOf(grid, areas).forEach((count, cell) => {
        if (count > 0 && !walls[cell]) floor[cell] = value;
      });
    }
    if (!inherited?.floor.includes(value) || !context.allowsInherited(kind)) continue;
    const cell = inherited.floor.findIndex((it, at) => it === value && walls[at] === 1);
    if (cell >= 0) reportOnWall(inherited.place, `A ${kind} of ${inherited.title}`, cell);
    inherited.floor.forEach((it, at) => {
      if (it === value && !walls[at]) floor[at] = value;
    });
  }
  return floor;
}

export function reportStartsOverHoles(context: ReadContext, table: PieceTable, board: Board): void {
  if (floorsOf(board).length === 0) return;
  table.pieces.forEach((piece, at) => {
    const floor = floorCatching(board, piece, table.anchors[at]);
    if (floor?.effect !== 'fall') return;
    const { title, place } = table.sources.at(at);
    const message = `${title} starts over a ${floor.name}, so it would fall in at once.`;
    context.reportUnless('pieces', 'overlap', place, message, { severity: 'error' });
  });
}
