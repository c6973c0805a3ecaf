import { placeOf } from '../../diagnostics';
import type { Label, Option } from '../../syntax';
import { makeBoard } from '../board';
import { showLabel } from '../labels';
import type { Picture } from '../pictures';
import type { Puzzle } from '../puzzle';
import { distinctSides, readBarriers, readWalls, reportFencesThroughPieces } from './barriers';
import { readExits } from './exits';
import { readFloor, reportStartsOverHoles } from './floor';
import { GoalReader } from './goal-reader';
import type { PieceSources } from './piece-sources';
import { PieceTable } from './piece-table';
import type { ReadContext } from './context';
import { readRects } from './rect-pieces';
import { readRuleOptions } from './rule';
import type { SharedBoard } from './shared-board';
import { readSize } from './size';
import { readStartPicture } from './start-picture';
import { TestLineReader, type TestLine } from './test-lines';

export interface WrittenPuzzle {
  readonly puzzle: Puzzle;
  readonly sources: PieceSources;
  readonly sharedBoard: SharedBoard;
  /** The assertion of each valid `move` and `expect` line, by line number. */
  readonly lines: ReadonlyMap<number, TestLine>;
}

/**
 * Reads a puzzle, leaving out whatever has an error. Returns undefined if it has no usable size.
 */
export function readPuzzle(
  context: ReadContext,
  pictures: readonly Picture[],
): WrittenPuzzle | undefined {
  const start = pictures.find(({ role }) => role === 'start');
  if (start) reportExtraPictures(context, pictures, start);
  const ruleOptions = readRuleOptions(context);
  const grid = readSize(context, start);
  if (!grid || !context.claimCells(grid)) return undefined;

  const table = new PieceTable(context, grid);
  const walls = new Uint8Array(grid.width * grid.height);
  const pieceOptions = start
    ? readStartPicture(context, start, table, walls)
    : new Map<Label, Option[]>();
  readWalls(context, table, walls);
  readRects(context, table, walls);
  checkPieceLines(context, table);
  const barriers = readBarriers(context, table);
  const floor = readFloor(context, grid, walls);
  const board = makeBoard({ ...grid, ...barriers, walls, floor, exits: readExits(context, table) });
  reportFencesThroughPieces(context, table, board, barriers);
  reportStartsOverHoles(context, table, board);
  const sharedBoard = {
    ...grid,
    walls,
    floor,
    exits: board.exits,
    fences: distinctSides(barriers.fences),
    doors: distinctSides(barriers.doors),
    options: context.options.filter(({ key }) => key !== 'par' && key !== 'like'),
    pieceOptions,
  };

  const goalReader = new GoalReader(context, table, pictures);
  const goals = context.all('goal').flatMap((it) => goalReader.read(it, it.statement.clause) ?? []);
  const lineReader = new TestLineReader(context, table, goalReader);
  const lines = new Map<number, TestLine>();
  for (const lineStatement of context.field.statements) {
    const line = lineReader.read(lineStatement);
    if (line) lines.set(lineStatement.line, line);
  }

  const { pieces, anchors, sources } = table;
  const puzzle = {
    rule: context.rule,
    ...ruleOptions,
    board,
    pieces,
    start: Int32Array.from(anchors),
    goals,
  };
  return { puzzle, sources, sharedBoard, lines };
}

function reportExtraPictures(
  context: ReadContext,
  pictures: readonly Picture[],
  start: Picture,
): void {
  for (const { role, rows, hasStrayLine } of pictures) {
    if (role !== 'extra') continue;
    // A statement may have split the start picture in two.
    context.markUncertain('size');
    context.markUncertain('pieces');
    if (hasStrayLine) continue;
    const message =
      'This field already has a start position. Put a line with only goal or expect above this picture, or start a new field.';
    context.report('bad-picture', rows[0].place, message, {
      related: [{ ...start.rows[0].place, message: 'The start position' }],
    });
  }
}

function checkPieceLines(context: ReadContext, table: PieceTable): void {
  for (const { line, statement } of context.all('piece')) {
    const piece = table.find(line, statement.label).at(0);
    if (piece === undefined || table.sources.at(piece).declaredBy === 'picture') continue;
    const message = `${showLabel(statement.label.value)} is not in the picture. Give its options on its rect line.`;
    context.reportUnless('pieces', 'unknown-name', placeOf(line, statement.label), message);
  }
}
