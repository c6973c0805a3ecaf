import { placeOf } from '../../diagnostics';
import type { Label, Option } from '../../syntax';
import { makeBoard } from '../board';
import { showLabel } from '../labels';
import type { Picture } from '../pictures';
import type { Puzzle } from '../puzzle';
import { distinctSides, readBarriers, readWalls, refuseFencesThroughPieces } from './barriers';
import { readExits } from './exits';
import { readFloor, refuseStartsOverHoles } from './floor';
import { GoalReader } from './goal-reader';
import type { PieceSources } from './piece-sources';
import { PieceTable } from './piece-table';
import type { Reading } from './reading';
import { readRects } from './rect-pieces';
import { readRuleOptions } from './rule';
import type { SharedBoard } from './shared-board';
import { readSize } from './size';
import { readStartPicture } from './start-picture';
import { TestLineReader, type TestLine } from './test-lines';

export interface WrittenPuzzle {
  readonly puzzle: Puzzle;
  readonly sources: PieceSources;
  readonly shares: SharedBoard;
  /** The assertion of each valid `move` and `expect` line, by line number. */
  readonly lines: ReadonlyMap<number, TestLine>;
}

/**
 * Reads a puzzle, leaving out whatever has an error. Returns undefined if it has no usable size.
 */
export function readPuzzle(
  reading: Reading,
  pictures: readonly Picture[],
): WrittenPuzzle | undefined {
  const start = pictures.find(({ role }) => role === 'start');
  if (start) refuseSparePictures(reading, pictures, start);
  const ruleOptions = readRuleOptions(reading);
  const grid = readSize(reading, start);
  if (!grid || !reading.claimCells(grid)) return undefined;

  const table = new PieceTable(reading, grid);
  const walls = new Uint8Array(grid.width * grid.height);
  const pieceOptions = start
    ? readStartPicture(reading, start, table, walls)
    : new Map<Label, Option[]>();
  readWalls(reading, table, walls);
  readRects(reading, table, walls);
  checkPieceLines(reading, table);
  const barriers = readBarriers(reading, table);
  const floor = readFloor(reading, grid, walls);
  const board = makeBoard({ ...grid, ...barriers, walls, floor, exits: readExits(reading, table) });
  refuseFencesThroughPieces(reading, table, board, barriers);
  refuseStartsOverHoles(reading, table, board);
  const shares = {
    ...grid,
    walls,
    floor,
    exits: board.exits,
    fences: distinctSides(barriers.fences),
    doors: distinctSides(barriers.doors),
    options: reading.options.filter(({ key }) => key !== 'par' && key !== 'like'),
    pieceOptions,
  };

  const goalReader = new GoalReader(reading, table, pictures);
  const goals = reading.all('goal').flatMap((it) => goalReader.read(it, it.statement.clause) ?? []);
  const lineReader = new TestLineReader(reading, table, goalReader);
  const lines = new Map<number, TestLine>();
  for (const placed of reading.field.statements) {
    const line = lineReader.read(placed);
    if (line) lines.set(placed.line, line);
  }

  const { pieces, anchors, sources } = table;
  const puzzle = {
    rule: reading.rule,
    ...ruleOptions,
    board,
    pieces,
    start: Int32Array.from(anchors),
    goals,
  };
  return { puzzle, sources, shares, lines };
}

function refuseSparePictures(reading: Reading, pictures: readonly Picture[], start: Picture): void {
  for (const { role, rows, hasStrayLine } of pictures) {
    if (role !== 'spare') continue;
    // A statement may have split the start picture in two.
    reading.doubt('size');
    reading.doubt('pieces');
    if (hasStrayLine) continue;
    const message =
      'This field already has a start position. Put a line with just goal or expect above this picture, or open a new field.';
    reading.report('bad-picture', rows[0].place, message, {
      related: [{ ...start.rows[0].place, message: 'The start position' }],
    });
  }
}

function checkPieceLines(reading: Reading, table: PieceTable): void {
  for (const { line, statement } of reading.all('piece')) {
    const piece = table.find(line, statement.label).at(0);
    if (piece === undefined || table.sources.at(piece).declaredBy === 'picture') continue;
    const message = `${showLabel(statement.label.value)} is not in the picture. Give its options on its rect line.`;
    reading.reportUnless('pieces', 'unknown-name', placeOf(line, statement.label), message);
  }
}
