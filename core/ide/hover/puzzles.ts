// Hovers for the things in a puzzle.
import type { DocumentPuzzle } from '../../document';
import { counted, lineInField, listed, type FieldLine, type Span } from '../../diagnostics';
import {
  barrierAt,
  canSlide,
  cellAt,
  DIRECTIONS,
  exitAt,
  floorOn,
  linkOf,
  showLabel,
  SIDES,
  xOf,
  yOf,
  type Board,
  type Direction,
  type Puzzle,
} from '../../puzzle';
import type { Label, PictureCell } from '../../syntax';
import { spanAt } from '../cursor';
import type { Markup } from '../markup';
import type { Mention } from '../names/mentions';

const WAYS = { x: 'left and right', y: 'up and down', both: 'all four ways' };

const MARKS: Record<Exclude<PictureCell['kind'], 'piece'>, string> = {
  empty: 'Empty.',
  wall: 'A wall.',
  anything: 'Anything at all may be here.',
  'any-piece': 'Any piece must be here.',
};

export function describeCellAt(
  { check: { pictures, puzzle } }: DocumentPuzzle,
  line: FieldLine,
  character: number,
  markup: Markup,
): (Span & { paragraphs: string[] }) | undefined {
  const rows = pictures.findLast((picture) => picture.rows[0].line <= line)?.rows ?? [];
  const y = rows.findIndex((row) => row.line === line);
  const cells = y < 0 ? [] : (rows[y].cells ?? []);
  const written = spanAt(cells, character);
  if (!written || !puzzle) return undefined;
  const { board } = puzzle;
  const x = cells.indexOf(written);
  const cell = cellAt(board, x, y);
  if (cell === undefined) return undefined;

  const floor = floorOn(board, cell);
  const links = DIRECTIONS.map(
    (side) => `${SIDES[side]} ${describeSide(board, cell, side, markup)}`,
  );
  const paragraphs = [
    `Cell ${cell}: X ${x}, Y ${y}`,
    `Neighbours: ${links.join(', ')}`,
    ...(written.kind === 'piece'
      ? describePiece(puzzle, written.label, markup)
      : [MARKS[written.kind]]),
    ...(floor ? [floor.description] : []),
  ];
  return { start: written.start, end: written.end, paragraphs };
}

function describeSide(board: Board, cell: number, side: Direction, markup: Markup): string {
  const exit = exitAt(board, cell, side);
  if (!exit) return String(barrierAt(board, cell, side) ?? linkOf(board, cell, side));
  const who = exit.labels?.map((label) => markup.code(showLabel(label)));
  return who ? `exit for ${listed(who) || 'no piece'}` : 'exit';
}

export function describePuzzleName(
  field: DocumentPuzzle,
  { label, kinds: [kind], line }: Mention,
  markup: Markup,
): string[] {
  const {
    number,
    check: { puzzle, tests },
  } = field;
  if (!puzzle) return [];
  if (kind === 'piece') return describePiece(puzzle, label, markup);
  const title = markup.code(showLabel(label));
  if (kind === 'field') {
    const { board, rule, pieces } = puzzle;
    const size = `${board.width}×${board.height}`;
    return [
      `Field ${number}, ${title}: a ${size} ${rule} puzzle with ${counted(pieces.length, 'piece')}.`,
    ];
  }
  const test = tests.find(({ place }) => place.line === lineInField(field, line));
  if (!test) return [];
  const outcome = { passed: 'passes', failed: 'fails', error: 'is stopped by an error' };
  const slides = counted(test.slides.length, 'slide');
  return [`Test ${title} ${outcome[test.result.outcome]} after ${slides}.`];
}

function describePiece(puzzle: Puzzle, label: Label, markup: Markup): string[] {
  const { board, pieces, start } = puzzle;
  const title = markup.code(showLabel(label));
  const first = pieces.findIndex((piece) => piece.label === label);
  if (first < 0) return [];
  const { width, height, axis, push } = pieces[first];
  const count = pieces.filter((piece) => piece.label === label).length;
  if (count > 1) return [`${counted(count, 'piece')} of one cell are ${title}.`];
  const at = `${xOf(board, start[first])},${yOf(board, start[first])}`;
  const about = `Piece ${title} is ${width}×${height}, starts at ${at} and slides ${WAYS[axis]}.`;
  if (!canSlide(puzzle, first)) return [`${about} It moves only when it is pushed.`];
  return [push === undefined ? about : `${about} It can push ${counted(push, 'other piece')}.`];
}
