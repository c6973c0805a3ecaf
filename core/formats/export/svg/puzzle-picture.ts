// Everything here is drawn in cells, and scaled as a whole.
import type { PlacedPuzzle } from '../../../document/document';
import { barriersOf, doorMark, goalMarksOf, sideLine } from '../../../drawing/board-marks';
import { type PieceLook, pieceLooks } from '../../../drawing/piece-looks';
import { axisMarks, blockOutline, CIRCLE_RADIUS, textSpotOf } from '../../../drawing/piece-shapes';
import { counted } from '../../../findings/prose';
import { type Grid, xOf, yOf } from '../../../puzzle/board';
import type { Board, Piece, Puzzle } from '../../../puzzle/puzzle';
import { element, INK, openTag, type Picture, textElement, widthOfText } from './markup';

const FONT_SIZE = 0.4;
const LINE_WIDTH = 0.05;
const BARRIER_WIDTH = 0.1;

export function puzzlePicture({ check }: PlacedPuzzle): Picture {
  const { puzzle, cellSize, sources, par } = check;
  if (!puzzle) return { width: 0, height: 0, summary: 'No board', markup: [] };
  const { board, pieces, rule } = puzzle;
  const summary = [
    `${board.width} × ${board.height}`,
    counted(pieces.length, 'piece'),
    `slide=${rule}`,
  ];
  if (par) summary.push(`par=${par.moves}`);
  return {
    width: board.width * cellSize,
    height: board.height * cellSize,
    summary: summary.join(' · '),
    markup: markupOf(puzzle, pieceLooks(puzzle, sources), cellSize),
  };
}

function* markupOf(
  puzzle: Puzzle,
  looks: readonly PieceLook[],
  cellSize: number,
): Generator<string> {
  const { board, pieces, start } = puzzle;
  yield openTag('g', {
    transform: `scale(${cellSize})`,
    'text-anchor': 'middle',
    'text-rendering': 'geometricPrecision',
    'font-weight': 600,
    'stroke-width': LINE_WIDTH,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  });
  yield* floorMarkup(board);
  for (const [at, piece] of pieces.entries()) {
    yield element(
      'g',
      { class: 'piece', transform: moveTo(board, start[at]) },
      pieceMarkup(board, piece, looks[at]),
    );
  }
  yield* goalsMarkup(puzzle, looks);
  yield* barriersMarkup(board);
  yield '</g>';
}

function moveTo(grid: Grid, cell: number): string {
  return `translate(${xOf(grid, cell)} ${yOf(grid, cell)})`;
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
  const arrows = axisMarks(grid, piece);
  return [
    shapeOf(grid, piece, look, { fill: look.fill }),
    arrows && element('path', { d: arrows, fill: 'none', stroke: look.ink, opacity: 0.6 }),
    look.text &&
      textElement('text', { x, y: y + 0.35 * size, 'font-size': size, fill: look.ink }, look.text),
  ].join('');
}

/** Dashed outlines, over the pieces so that a full board does not hide them. */
function* goalsMarkup(puzzle: Puzzle, looks: readonly PieceLook[]): Generator<string> {
  const { board, pieces } = puzzle;
  for (const mark of goalMarksOf(puzzle)) {
    if (mark.wants === 'empty') continue;
    const stroke = 'piece' in mark ? looks[mark.piece].fill : INK.muted;
    const paint = { fill: 'none', stroke, 'stroke-dasharray': '0.1 0.12' };
    const outline =
      mark.wants === 'piece'
        ? shapeOf(board, pieces[mark.piece], looks[mark.piece], paint)
        : element('rect', { x: 0.08, y: 0.08, width: 0.84, height: 0.84, rx: 0.16, ...paint });
    yield element('g', { class: 'goal', transform: moveTo(board, mark.cell) }, outline);
  }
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
