// Everything here is drawn in cells, and scaled as a whole.
import type { DocumentPuzzle } from '../../../document';
import {
  barriersOf,
  blockOutline,
  CIRCLE_RADIUS,
  doorMark,
  EXIT_REACH,
  exitLooks,
  goalMarksOf,
  markingsOf,
  pieceLooks,
  pitOutline,
  sideLine,
  textSpotOf,
  type GoalMark,
  type PieceLook,
} from '../../../drawing';
import { counted } from '../../../diagnostics';
import {
  cellsWithFloor,
  floorsOf,
  showLabel,
  xOf,
  yOf,
  type Board,
  type Grid,
  type Piece,
  type Puzzle,
} from '../../../puzzle';
import { element, INK, openTag, type Picture, textElement, widthOfText } from './markup';

const FONT_SIZE = 0.4;
const LINE_WIDTH = 0.05;
const BARRIER_WIDTH = 0.1;
const HOLE_INK = '#111317';
const EXIT_INK = '#1a7f37';
const STYLE = {
  'text-anchor': 'middle',
  'text-rendering': 'geometricPrecision',
  'font-weight': 600,
  'stroke-width': LINE_WIDTH,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
};

/** More goal marks than this would clutter the start, so they get a board of their own. */
const MAX_GOALS_ON_START = 4;
const CELLS_BETWEEN_BOARDS = 1.5;

export function puzzlePicture({ check }: DocumentPuzzle): Picture {
  const { puzzle, cellSize, sources, par } = check;
  if (!puzzle) return { width: 0, height: 0, summary: 'No board', markup: [] };
  const { board, pieces, start } = puzzle;
  const looks = pieceLooks(puzzle, sources);
  const marks = goalMarksOf(puzzle).filter(({ wants }) => wants !== 'empty');
  const drawPiece = (piece: number): string => pieceMarkup(board, pieces[piece], looks[piece]);
  const drawGoal = (mark: GoalMark): string => goalOutline(puzzle, looks, mark);

  const starts = pieces.map((_, piece) => onCell(board, start[piece], 'piece', drawPiece(piece)));
  const hasGoalBoard = marks.length > MAX_GOALS_ON_START;
  const goals = marks.map((mark) => {
    const drawn = hasGoalBoard && mark.wants === 'piece' ? drawPiece(mark.piece) : drawGoal(mark);
    return onCell(board, mark.cell, 'goal', drawn);
  });
  const margin = board.exits.length > 0 ? EXIT_REACH : 0;
  const goalLeft = hasGoalBoard ? board.width + CELLS_BETWEEN_BOARDS + margin : 0;
  const drawBoard = (left: number, contents: readonly string[]): string => {
    const layers = [
      ...floorMarkup(board),
      ...contents,
      ...barriersMarkup(board),
      ...exitsMarkup(puzzle, looks),
    ];
    return element('g', { transform: `translate(${left + margin} ${margin})` }, layers.join('\n'));
  };
  const boards = hasGoalBoard
    ? [
        drawBoard(0, starts),
        arrowAt((board.width + goalLeft) / 2 + margin, board.height / 2 + margin),
        drawBoard(goalLeft, goals),
      ]
    : [drawBoard(0, [...starts, ...goals])];

  return {
    width: (goalLeft + board.width + 2 * margin) * cellSize,
    height: (board.height + 2 * margin) * cellSize,
    summary: summaryOf(puzzle, par?.moves),
    markup: [openTag('g', { transform: `scale(${cellSize})`, ...STYLE }), ...boards, '</g>'],
  };
}

function summaryOf({ board, pieces, rule, clear, goals }: Puzzle, par: number | undefined): string {
  return [
    `${board.width} × ${board.height}`,
    counted(pieces.length, 'piece'),
    `slide=${rule}`,
    ...(clear === undefined ? [] : [`clear=${clear}`]),
    ...goals.flatMap((goal) => {
      if (!('label' in goal)) return goal.form === 'match' ? `match ${goal.length}` : [];
      return `${goal.label === undefined ? 'all' : showLabel(goal.label)} ${goal.form}`;
    }),
    ...(par === undefined ? [] : [`par=${par}`]),
  ].join(' · ');
}

function arrowAt(x: number, y: number): string {
  const d = `M${x - 0.3} ${y}h0.6m-0.2 -0.2l0.2 0.2l-0.2 0.2`;
  return element('path', { d, fill: 'none', stroke: INK.muted });
}

function onCell(grid: Grid, cell: number, kind: string, inner: string): string {
  const transform = `translate(${xOf(grid, cell)} ${yOf(grid, cell)})`;
  return element('g', { class: kind, transform }, inner);
}

function* floorMarkup(board: Board): Generator<string> {
  const { width, height, walls } = board;
  yield element('rect', { width, height, fill: INK.panel });
  const lines = [
    ...Array.from({ length: width - 1 }, (_, x) => `M${x + 1} 0V${height}`),
    ...Array.from({ length: height - 1 }, (_, y) => `M0 ${y + 1}H${width}`),
  ];
  yield element('path', { d: lines.join(''), stroke: INK.grid, 'stroke-width': LINE_WIDTH / 2 });
  const squares = [...walls.keys()]
    .filter((cell) => walls[cell])
    .map((cell) => `M${xOf(board, cell)} ${yOf(board, cell)}h1v1h-1z`);
  if (squares.length > 0)
    yield element('path', { class: 'walls', d: squares.join(''), fill: INK.wall });
  const holes = pitOutline(board);
  if (holes) yield element('path', { class: 'holes', d: holes, fill: HOLE_INK, stroke: INK.muted });
  for (const floor of floorsOf(board)) {
    if (floor.look === 'pit') continue;
    const { color, pattern } = floor.look;
    const tint = element('rect', { width: 1, height: 1, fill: color, opacity: 0.16 });
    const marks = element('path', {
      d: pattern,
      fill: 'none',
      stroke: color,
      'stroke-width': 0.07,
    });
    for (const cell of cellsWithFloor(board, floor))
      yield onCell(board, cell, floor.name, tint + marks);
  }
}

function* exitsMarkup(puzzle: Puzzle, looks: readonly PieceLook[]): Generator<string> {
  for (const { gap, arrow, color = EXIT_INK, text, textAt } of exitLooks(puzzle, looks)) {
    const size = Math.min(0.26, 0.5 / widthOfText(text || ' ', 1));
    const parts = [
      element('path', { d: gap, fill: INK.page }),
      element('path', { d: gap, fill: color, opacity: 0.18 }),
      element('path', { d: arrow, fill: 'none', stroke: color, 'stroke-width': 0.08 }),
      text &&
        textElement('text', { x: textAt.x, y: textAt.y + 0.35 * size, 'font-size': size }, text),
    ];
    yield element('g', { class: 'exit' }, parts.join(''));
  }
}

function shapeOf(
  grid: Grid,
  piece: Piece,
  look: PieceLook,
  paint: Record<string, string | number>,
): string {
  return look.shape === 'circle'
    ? element('circle', { cx: 0.5, cy: 0.5, r: CIRCLE_RADIUS, ...paint })
    : element('path', { d: blockOutline(grid, piece), ...paint });
}

function pieceMarkup(grid: Grid, piece: Piece, look: PieceLook): string {
  const { x, y, width } = textSpotOf(grid, piece);
  const size = Math.min(FONT_SIZE, (width - 0.25) / widthOfText(look.text, 1));
  const markings = markingsOf(grid, piece, look);
  return [
    shapeOf(grid, piece, look, { fill: look.fill }),
    markings && element('path', { d: markings, fill: 'none', stroke: look.ink, opacity: 0.6 }),
    look.text &&
      textElement('text', { x, y: y + 0.35 * size, 'font-size': size, fill: look.ink }, look.text),
  ].join('');
}

function goalOutline(
  { board, pieces }: Puzzle,
  looks: readonly PieceLook[],
  mark: GoalMark,
): string {
  const stroke = 'piece' in mark ? looks[mark.piece].fill : INK.muted;
  const paint = { fill: 'none', stroke, 'stroke-dasharray': '0.1 0.12' };
  return mark.wants === 'piece'
    ? shapeOf(board, pieces[mark.piece], looks[mark.piece], paint)
    : element('rect', { x: 0.08, y: 0.08, width: 0.84, height: 0.84, rx: 0.16, ...paint });
}

function* barriersMarkup(board: Board): Generator<string> {
  const { fences, doors } = barriersOf(board);
  const paint = { fill: 'none', stroke: INK.wall, 'stroke-width': BARRIER_WIDTH };
  yield element('rect', {
    width: board.width,
    height: board.height,
    ...paint,
    'stroke-width': LINE_WIDTH,
  });
  for (const fence of fences)
    yield element('path', { class: 'fence', d: sideLine(board, fence), ...paint });
  for (const door of doors)
    yield element('path', {
      class: 'door',
      d: doorMark(board, door),
      ...paint,
      stroke: INK.information,
    });
}
