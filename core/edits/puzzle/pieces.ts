import {
  cellAt,
  cellsIn,
  cellsOf,
  codeOf,
  GONE,
  isOnBoard,
  writeCell,
  xOf,
  yOf,
  type Area,
  type Puzzle,
} from '../../puzzle';
import { optionOf, optionsOf, type Label, type OptionValues } from '../../syntax';
import type { Refusal } from '../../scene';
import { areaAt, heightOf, showArea, widthOf } from './areas';
import type { PuzzleEditor, StatementLine, PuzzleChange } from './puzzle-editor';

const NO_PIECE: Refusal = { refusal: 'There is no piece there.' };
const OFF_THE_BOARD: Refusal = { refusal: 'A piece must start on the board.' };

/**
 * Makes a change to the piece on a cell. Pieces are addressed by cell, because edits renumber them.
 */
export function withPiece(
  cell: number,
  change: (editor: PuzzleEditor, piece: number) => string | Refusal,
): PuzzleChange {
  return (editor) => {
    const piece = editor.pieceOn(cell);
    return piece === undefined ? NO_PIECE : change(editor, piece);
  };
}

/** Adds a block with an unused name. With `push`, the block is a pusher. */
export function addBlock(area: Area, push?: number): PuzzleChange {
  return (editor) => {
    const { start, puzzle } = editor;
    const cells = cellsIn(puzzle.board, area);
    const obstacle = obstacleOn(editor, cells);
    if (obstacle) return obstacle;
    const name = unusedName(editor, push === undefined ? 'A' : 'P');
    const options = push === undefined ? [] : [`push=${push}`];
    if (start) {
      for (const cell of cells) start.set(cell, name);
      if (options.length > 0) editor.add('piece', name, ...options);
    } else {
      editor.add('rect', name, area.left, area.top, widthOf(area), heightOf(area), ...options);
    }
    return `Added ${name} at ${showArea(area)}.`;
  };
}

/** Adds a piece with the colour code on each free cell of an area. */
export function addTiles(area: Area, code: number): PuzzleChange {
  return (editor) => {
    const { start, puzzle } = editor;
    if (!start) return { refusal: 'A colour code needs a picture, and this puzzle has none.' };
    const cells = cellsIn(puzzle.board, area);
    const free = cells.filter((cell) => !obstacleOn(editor, [cell]));
    for (const cell of free) start.set(cell, String(code));
    const obstacle = free.length > 0 ? undefined : obstacleOn(editor, cells);
    return obstacle ?? `Added ${code} at ${showArea(area)}.`;
  };
}

/** Adds cells to a block of the picture, so that it can have any shape. */
export function extendBlock(cell: number, area: Area): PuzzleChange {
  return withPiece(cell, (editor, piece) => {
    const { puzzle, sources } = editor;
    const { title, declaredBy } = sources[piece];
    if (declaredBy === 'rect') return { refusal: `${title} is a rect, which can only be resized.` };
    const cells = cellsIn(puzzle.board, area);
    for (const it of cells) editor.start?.set(it, wordOf(editor, piece));
    return obstacleOn(editor, cells, piece) ?? `Extended ${title} over ${showArea(area)}.`;
  });
}

export function movePiece(cell: number, dx: number, dy: number): PuzzleChange {
  return withPiece(cell, (editor, piece) => {
    const { board, pieces } = editor.puzzle;
    const anchor = anchorAfter(editor, piece, dx, dy);
    if (anchor === undefined) return OFF_THE_BOARD;
    const cells = pieces[piece].offsets.map((offset) => anchor + offset);
    placePieces(editor, new Map([[piece, anchor]]));
    const summary = `Moved ${editor.sources[piece].title} to ${writeCell(board, anchor)}.`;
    return obstacleOn(editor, cells, piece) ?? summary;
  });
}

/** Makes a rectangular block cover another area. */
export function resizePiece(cell: number, area: Area): PuzzleChange {
  return withPiece(cell, (editor, piece) => {
    const { puzzle, start } = editor;
    const { title } = editor.sources[piece];
    const [width, height] = [widthOf(area), heightOf(area)];
    if (!isResizable(puzzle, piece)) return { refusal: 'Only a rectangular block can be resized.' };
    if (Math.min(width, height) < 1) return { refusal: 'A piece covers at least one cell.' };
    if (!isOnBoard(puzzle.board, area)) return OFF_THE_BOARD;
    const cells = cellsIn(puzzle.board, area);
    const rect = rectOf(editor, piece);
    if (rect) setBox(editor, rect, area);
    else {
      for (const it of cellsOf(puzzle, puzzle.start, piece)) start?.set(it, '.');
      for (const it of cells) start?.set(it, wordOf(editor, piece));
    }
    return obstacleOn(editor, cells, piece) ?? `Made ${title} ${width} by ${height} cells.`;
  });
}

/** Sets an option for all pieces with this piece's label, or removes it if `value` is undefined. */
export function setPieceOption<Key extends 'axis' | 'push'>(
  cell: number,
  key: Key,
  value: OptionValues[Key] | undefined,
): PuzzleChange {
  return withPiece(cell, (editor, piece) => {
    const { label } = editor.puzzle.pieces[piece];
    const inherited = label === undefined ? undefined : editor.inherited?.pieceOptions.get(label);
    if (value === undefined && optionOf(inherited ?? [], key) && !rectOf(editor, piece)) {
      return editor.refuseInherited(`The ${key}= of ${editor.sources[piece].title}`);
    }
    const own = editor.all('piece').filter(({ statement }) => statement.label.value === label);
    const giving = own.find(({ statement }) => statement.options.some((it) => it.key === key));
    const line = rectOf(editor, piece) ?? giving ?? own.at(0);
    if (value === undefined && giving?.statement.options.length === 1) {
      editor.lines.remove(giving.line);
    } else if (line) editor.setOption(line, key, value);
    else if (value !== undefined) editor.add('piece', wordOf(editor, piece), `${key}=${value}`);
    const { title } = editor.sources[piece];
    return value === undefined
      ? `Removed ${key}= from ${title}.`
      : `Set ${key}=${value} for ${title}.`;
  });
}

/** Moves pieces to new anchors. A GONE piece is removed, with the lines that depend on it. */
export function placePieces(editor: PuzzleEditor, anchors: ReadonlyMap<number, number>): void {
  const { puzzle, start, sources } = editor;
  const { board, pieces } = puzzle;
  const drawn = [...anchors].filter(([piece]) => sources[piece].declaredBy === 'picture');
  for (const [piece] of drawn) {
    for (const cell of cellsOf(puzzle, puzzle.start, piece)) start?.set(cell, '.');
  }
  for (const [piece, anchor] of anchors) {
    const rect = rectOf(editor, piece);
    const { offsets, width, height } = pieces[piece];
    if (anchor === GONE) {
      if (rect) editor.lines.remove(rect.line);
    } else if (rect) {
      setBox(editor, rect, areaAt(xOf(board, anchor), yOf(board, anchor), width, height));
    } else for (const offset of offsets) start?.set(anchor + offset, wordOf(editor, piece));
  }
  const isGone = (piece: number): boolean => anchors.get(piece) === GONE;
  const left = new Set(pieces.flatMap(({ label }, piece) => (isGone(piece) ? [] : [label])));
  removeReferences(
    editor,
    new Set(pieces.flatMap(({ label }) => (left.has(label) ? [] : (label ?? [])))),
  );
}

/** Returns a piece's anchor after an offset, or undefined if the piece would leave the board. */
export function anchorAfter(
  { puzzle }: PuzzleEditor,
  piece: number,
  dx: number,
  dy: number,
): number | undefined {
  const { board, pieces, start } = puzzle;
  const [x, y] = [xOf(board, start[piece]) + dx, yOf(board, start[piece]) + dy];
  const { width, height } = pieces[piece];
  return isOnBoard(board, areaAt(x, y, width, height)) ? cellAt(board, x, y) : undefined;
}

export function isResizable(puzzle: Puzzle, piece: number): boolean {
  const { width, height, offsets } = puzzle.pieces[piece];
  return codeOf(puzzle, piece) === undefined && offsets.length === width * height;
}

/** Removes the `piece` lines, goals and `for=` options that name labels which no piece has any more. */
function removeReferences(editor: PuzzleEditor, labels: ReadonlySet<Label>): void {
  if (labels.size === 0) return;
  for (const { line, statement } of editor.all('piece', 'goal')) {
    const naming = statement.kind === 'piece' ? statement : statement.clause;
    const label = 'label' in naming ? naming.label.value : undefined;
    if (label !== undefined && labels.has(label)) editor.lines.remove(line);
  }
  for (const { line, statement } of editor.all('exit')) {
    const named = optionsOf(statement.options, 'for');
    const stale = named.filter(({ value }) => labels.has(value));
    // Without any `for=`, the exit would open to every piece.
    if (stale.length > 0 && stale.length === named.length) editor.lines.remove(line);
    else for (const option of stale) editor.removeOption(line, option);
  }
  for (const picture of editor.pictures('goal')) {
    for (const label of labels) picture.relabel(label, '?');
  }
}

function obstacleOn(
  editor: PuzzleEditor,
  cells: readonly number[],
  own?: number,
): Refusal | undefined {
  const { board } = editor.puzzle;
  for (const cell of cells) {
    const piece = editor.pieceOn(cell);
    const other = piece === undefined || piece === own ? undefined : editor.sources[piece].title;
    const what = board.walls[cell] ? 'The wall' : other;
    if (what) return { refusal: `${what} at ${writeCell(board, cell)} is in the way.` };
  }
  return undefined;
}

function rectOf(editor: PuzzleEditor, piece: number): StatementLine<'rect'> | undefined {
  const { declaredBy, place } = editor.sources[piece];
  const statement =
    declaredBy === 'rect' ? editor.puzzleField.parsed.text.statementAt(place.line) : undefined;
  return statement?.kind === 'rect' ? { line: place.line, statement } : undefined;
}

function setBox(
  editor: PuzzleEditor,
  { line, statement }: StatementLine<'rect'>,
  area: Area,
): void {
  const tokens = [statement.left, statement.top, statement.width, statement.height];
  [area.left, area.top, widthOf(area), heightOf(area)].forEach((value, at) => {
    editor.setQuantity(line, tokens[at], value);
  });
}

/** Returns a piece's label as the picture spells it. */
function wordOf({ puzzleField, sources }: PuzzleEditor, piece: number): string {
  const { line, start, end } = sources[piece].place;
  return puzzleField.parsed.text.line(line).slice(start, end);
}

/** Returns the first unused letter from `first` on, and after those `A2`, `B2` and so on. */
function unusedName({ puzzle }: PuzzleEditor, first: string): string {
  const taken = new Set(puzzle.pieces.map(({ label }) => label));
  const [letters, a] = [26, 'A'.charCodeAt(0)];
  for (let at = 0; ; at++) {
    const letter = String.fromCharCode(a + ((first.charCodeAt(0) - a + at) % letters));
    const name = at < letters ? letter : letter + String(Math.floor(at / letters) + 1);
    if (!taken.has(name)) return name;
  }
}
