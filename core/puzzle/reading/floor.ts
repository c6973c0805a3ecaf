import type { Place } from '../../diagnostics';
import type { FloorStatement, Placed, WallStatement } from '../../syntax';
import { writeCell, type Grid } from '../board';
import { floorCatching, FLOORS, floorsOf } from '../mechanics';
import type { Board } from '../puzzle';
import { coverageOf, isOnBoard, MarkedCells, type Area } from './areas';
import type { PieceTable } from './piece-table';
import type { Reading } from './reading';

/** Returns the area of a `wall`, `hole` or `stop` line, or reports that it is off the board. */
export function areaOfLine(
  reading: Reading,
  grid: Grid,
  placed: Placed<WallStatement | FloorStatement>,
): Area | undefined {
  const { kind, x, y, size } = placed.statement;
  const [width, height] = [size?.width.value ?? 1, size?.height.value ?? 1];
  const area = { left: x.value, top: y.value, right: x.value + width, bottom: y.value + height };
  if (isOnBoard(grid, area)) return area;
  reading.reportOffBoard(grid, reading.placeOfLine(placed), `This ${kind} reaches past the board`);
  return undefined;
}

/** Builds `Board.floor` from the field's own and inherited floor. Floor on a wall is an error. */
export function readFloor(reading: Reading, grid: Grid, walls: Uint8Array): Uint8Array {
  const { taken } = reading;
  const floor = new Uint8Array(walls.length);
  let walled: MarkedCells | undefined;
  const reportOnWall = (place: Place, what: string, cell: number): void => {
    const message = `${what} is on the wall at ${writeCell(grid, cell)}.`;
    reading.reportUnless('pieces', 'overlap', place, message, { severity: 'error' });
  };

  // In reverse, so that the earlier row of the table wins a cell that has two floors.
  for (const { name: kind, value: ground } of FLOORS.toReversed()) {
    const areas = reading.all(kind).flatMap((placed) => {
      const area = reading.allowsLine(placed) ? areaOfLine(reading, grid, placed) : undefined;
      if (!area) return [];
      const cell = (walled ??= new MarkedCells(grid, (it) => walls[it] === 1)).firstIn(area);
      if (cell !== undefined) reportOnWall(reading.placeOfLine(placed), `This ${kind}`, cell);
      return area;
    });
    if (areas.length > 0) {
      coverageOf(grid, areas).forEach((count, cell) => {
        if (count > 0 && !walls[cell]) floor[cell] = ground;
      });
    }
    if (!taken?.floor.includes(ground) || !reading.allowsTaken(kind)) continue;
    const cell = taken.floor.findIndex((it, at) => it === ground && walls[at] === 1);
    if (cell >= 0) reportOnWall(taken.place, `A ${kind} of ${taken.title}`, cell);
    taken.floor.forEach((it, at) => {
      if (it === ground && !walls[at]) floor[at] = ground;
    });
  }
  return floor;
}

export function refuseStartsOverHoles(reading: Reading, table: PieceTable, board: Board): void {
  if (floorsOf(board).length === 0) return;
  table.pieces.forEach((piece, at) => {
    const floor = floorCatching(board, piece, table.anchors[at]);
    if (floor?.effect !== 'fall') return;
    const { title, place } = table.sources.at(at);
    const message = `${title} starts over a ${floor.name}, so it would fall in at once.`;
    reading.reportUnless('pieces', 'overlap', place, message, { severity: 'error' });
  });
}
