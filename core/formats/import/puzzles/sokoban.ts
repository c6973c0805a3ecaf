// Sokoban levels, as `.xsb` and `.sok` files keep them.
import { counted, type Span } from '../../../diagnostics';
import { cellBeside, DIRECTIONS, type Grid, MAX_SIDE, WALL, writeCell, yOf } from '../../../puzzle';
import { CELL_LIMIT, MAX_FILE_CELLS } from '../../../syntax';
import { DistinctNames } from '../../distinct-names';
import type { TextDraft } from '../drafts/text-draft';
import { cited, ImportError, ValueError } from '../import-error';
import type { FileText } from '../file-text';
import type { PuzzleReader } from '../reader';
import { isRow, type Level, levelsOf } from './sokoban-levels';

const PLAYERS = '@+';
const BOXES = '$*';
const TARGETS = '.*+';

/** How much of a file is looked at to recognise its format. */
const SAMPLE_LENGTH = 20_000;

export const reader: PuzzleReader = {
  kind: 'puzzles',
  recognises: ({ content }) => isSokobanText(content.text),
  read: ({ content }, draft) => importSokoban(content, draft),
};

export function isSokobanText(text: string): boolean {
  const lines = text.slice(0, SAMPLE_LENGTH).split(/[\r\n]+/);
  return lines.some((line) => isRow(line) && /[@+$]/.test(line));
}

export function importSokoban(content: FileText, draft: TextDraft): void {
  const levels = levelsOf(content, (span) => draft.omit(span, 'line', 'of notes'));
  if (levels.length === 0) {
    throw new ImportError(
      'The file has no Sokoban level: expected rows of # $ . * @ + and spaces.',
    );
  }
  const names = new DistinctNames(levels.flatMap(({ title }) => title ?? []));
  let cells = 0;
  levels.forEach((level, at) => {
    draft.attempt(() => {
      const board = boardOf(level);
      cells += board.marks.length;
      if (cells > MAX_FILE_CELLS) throw new ImportError(CELL_LIMIT, level.rows[0].span);
      writeLevel(draft, names.next(level.title ?? `level-${at + 1}`), level, board);
    });
  });
}

interface LevelBoard extends Grid {
  /** One character for each cell. */
  readonly marks: string;
}

/** Makes ragged rows even, and drops the margin that all of them have. */
function boardOf(level: Level): LevelBoard {
  const rows = level.rows.map(({ marks }) => marks);
  const height = rows.length;
  const indents = rows.filter((row) => row !== '').map((row) => row.search(/\S/));
  const margin = indents.reduce((least, indent) => Math.min(least, indent));
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0) - margin;
  if (Math.max(width, height) > MAX_SIDE) {
    throw errorIn(
      level,
      `is ${width}x${height}, and a puzzle may have at most ${MAX_SIDE} cells a side`,
    );
  }
  return { width, height, marks: rows.map((row) => row.slice(margin).padEnd(width)).join('') };
}

function writeLevel(draft: TextDraft, name: string, level: Level, board: LevelBoard): void {
  const { width, marks } = board;
  const [players, boxes, targets] = [PLAYERS, BOXES, TARGETS].map((kinds) =>
    cellsWith(marks, kinds),
  );
  if (players.length !== 1) {
    throw errorIn(level, `has ${counted(players.length, 'player')}, and needs one: @ or +`);
  }
  refuseOpenLevel(level, board, players[0]);
  if (boxes.length === 0 || boxes.length !== targets.length) {
    const has = `${boxes.length} ${boxes.length === 1 ? 'box' : 'boxes'} and ${counted(targets.length, 'target')}`;
    throw errorIn(level, `has ${has}, and needs a box for each target`);
  }

  const spanOf = (cell: number): Span => level.rows[yOf(board, cell)].span;
  draft.gap(spanOf(0));
  for (const { span, text } of level.credits) draft.line(span, `// ${text}`);
  draft.field(spanOf(0), name, undefined, ['slide=push', 'count=pushes']);
  // What lies outside the walls only looks like floor.
  const floor = cellsAround(board, players[0], '#');
  const words = marks.split('').map((mark, cell) => {
    if (PLAYERS.includes(mark)) return 'P';
    if (BOXES.includes(mark)) return '1';
    return floor.has(cell) || TARGETS.includes(mark) ? '.' : '#';
  });
  for (let cell = 0; cell < words.length; cell += width) {
    draft.line(spanOf(cell), `| ${words.slice(cell, cell + width).join(' ')}`);
  }
  draft.line(spanOf(players[0]), 'piece P push=1');
  for (const cell of targets) draft.line(spanOf(cell), `goal 1 at ${writeCell(board, cell)}`);
}

function cellsWith(marks: string, kinds: string): number[] {
  return marks.split('').flatMap((mark, cell) => (kinds.includes(mark) ? cell : []));
}

/** The cells that the player gets to without passing any of these marks. */
function cellsAround(board: LevelBoard, player: number, barriers: string): Set<number> {
  const cells = new Set([player]);
  for (const cell of cells) {
    for (const side of DIRECTIONS) {
      const next = cellBeside(board, cell, side);
      if (next !== WALL && !barriers.includes(board.marks[next])) cells.add(next);
    }
  }
  return cells;
}

/** A level that is open has lost rows or spaces. Boxes on targets may stand in for walls. */
function refuseOpenLevel(level: Level, board: LevelBoard, player: number): void {
  const gap = [...cellsAround(board, player, '#*')].find((cell) =>
    DIRECTIONS.some((side) => cellBeside(board, cell, side) === WALL),
  );
  if (gap === undefined) return;
  const problem = 'is not closed by walls. Has it lost a row, or spaces, or got an empty line';
  throw new ValueError(`${titleOf(level)} ${problem}?`, level.rows[yOf(board, gap)].span);
}

function errorIn(level: Level, problem: string): ValueError {
  return new ValueError(`${titleOf(level)} ${problem}.`, level.rows[0].span);
}

function titleOf({ title }: Level): string {
  return title === undefined ? 'This level' : `Level ${cited(title)}`;
}
