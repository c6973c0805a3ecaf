import { placeOf } from '../../findings/finding';
import { showLabel } from '../notation';
import type { Picture } from '../pictures';
import type { Puzzle } from '../puzzle';
import { readBoard, readWalls } from './barriers';
import { GoalReader } from './goal-reader';
import { PieceTable, type PieceSource } from './piece-table';
import type { Reading } from './reading';
import { readRects } from './rect-pieces';
import { readRule } from './rule';
import { readSize } from './size';
import { readStartPicture } from './start-picture';
import { TestLineReader, type TestLine } from './test-lines';

export interface WrittenPuzzle {
  readonly puzzle: Puzzle;
  readonly sources: readonly PieceSource[];
  /** What each sound `move` and `expect` line claims, by line. */
  readonly lines: ReadonlyMap<number, TestLine>;
}

/** Leaves out what is wrong, so the result keeps the rules. Undefined with no size or no room. */
export function readPuzzle(
  reading: Reading,
  pictures: readonly Picture[],
): WrittenPuzzle | undefined {
  const start = pictures.find(({ role }) => role === 'start');
  if (start) refuseSparePictures(reading, pictures, start);
  const { rule, count } = readRule(reading);
  const grid = readSize(reading, start);
  if (!grid || !reading.claimCells(grid)) return undefined;

  const table = new PieceTable(reading, grid);
  const walls = new Uint8Array(grid.width * grid.height);
  if (start) readStartPicture(reading, start, rule, table, walls);
  readWalls(reading, table, walls);
  readRects(reading, rule, table, walls);
  checkPieceLines(reading, table);
  const board = readBoard(reading, rule, table, walls);

  const goalReader = new GoalReader(reading, rule, table, pictures);
  const goals = reading.all('goal').flatMap((it) => goalReader.read(it, it.statement.clause) ?? []);
  const lineReader = new TestLineReader(reading, rule, table, goalReader);
  const lines = new Map<number, TestLine>();
  for (const placed of reading.field.statements) {
    const line = lineReader.read(placed);
    if (line) lines.set(placed.line, line);
  }

  const { pieces, anchors, sources } = table;
  const puzzle = { rule, count, board, pieces, start: Int32Array.from(anchors), goals };
  return { puzzle, sources, lines };
}

function refuseSparePictures(reading: Reading, pictures: readonly Picture[], start: Picture): void {
  for (const { role, rows, hasStrayLine } of pictures) {
    if (role !== 'spare') continue;
    // Perhaps a statement has cut the start picture in two.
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
    if (piece === undefined || table.sources[piece].declaredBy === 'picture') continue;
    const message = `${showLabel(statement.label.value)} is not in the picture. Give its options on its rect line.`;
    reading.reportUnless('pieces', 'unknown-name', placeOf(line, statement.label), message);
  }
}
