// Writes slides and positions in the syntax of the language.
import type { Label } from '../syntax';
import { DIRECTION_WORDS, writeCell, type Grid } from './board';
import { piecesWithLabel, writeLabel } from './labels';
import { EMPTY, occupancyOf } from './occupancy';
import type { Goal, Position, Puzzle, Slide } from './puzzle';
import { Replay } from './replay';

/** Writes a `move` line for each slide. Under a `test` line, they replay those slides. */
export function moveLines(
  puzzle: Puzzle,
  slides: readonly Slide[],
  from: Position = puzzle.start,
): string[] {
  const replay = new Replay(puzzle, from);

  const whoOf = (piece: number): string => {
    const { label, offsets } = puzzle.pieces[piece];
    if (label !== undefined && piecesWithLabel(puzzle, label).length === 1)
      return writeLabel(label);
    return writeCell(puzzle.board, replay.position[piece] + offsets[0]);
  };

  return slides.map((slide) => {
    const words = ['move'];
    if ('piece' in slide) words.push(whoOf(slide.piece));
    if ('cell' in slide) words.push(writeCell(puzzle.board, slide.cell));
    words.push(DIRECTION_WORDS[slide.direction]);
    if ('cells' in slide) words.push(String(slide.cells));
    replay.play(slide);
    return words.join(' ');
  });
}

/**
 * Writes a position as picture rows, for use after `expect`. Unnamed pieces are written as `*`.
 * Pieces for which `isDrawn` is false are left out.
 */
export function pictureRows(
  puzzle: Puzzle,
  position: Position,
  isDrawn: (piece: number) => boolean = () => true,
): string[] {
  const words = Array.from(occupancyOf(puzzle, position), (piece, cell) => {
    if (piece !== EMPTY && isDrawn(piece)) return wordOf(puzzle.board, puzzle.pieces[piece].label);
    return puzzle.board.walls[cell] ? '#' : '.';
  });
  return rowsOf(puzzle.board, words);
}

/** Writes goals as picture rows, or returns undefined if a picture cannot express them. */
export function goalRows(puzzle: Puzzle, goals: readonly Goal[]): string[] | undefined {
  const { board, pieces } = puzzle;
  const words = Array.from(board.walls, (isWall): string => (isWall ? '#' : '?'));
  for (const goal of goals) {
    if (goal.form !== 'anchor' && goal.form !== 'cells') return undefined;
    if (goal.form === 'anchor') {
      const { offsets, label } = pieces[goal.piece];
      for (const offset of offsets) words[goal.cell + offset] = wordOf(board, label);
      continue;
    }
    for (const wanted of goal.cells) {
      const label = wanted.holds === 'label' ? wanted.label : undefined;
      if (wanted.holds !== 'empty') words[wanted.cell] = wordOf(board, label);
      else if (!board.walls[wanted.cell]) words[wanted.cell] = '.';
    }
  }
  return rowsOf(board, words);
}

function wordOf(grid: Grid, label: Label | undefined): string {
  if (label === undefined) return '*';
  // A row of one bare word would be read as a cell for each character.
  const isMisread = grid.width === 1 && typeof label === 'string' && label.length > 1;
  return isMisread ? JSON.stringify(label) : writeLabel(label);
}

function rowsOf({ width, height }: Grid, words: readonly string[]): string[] {
  const widths = new Array<number>(width).fill(0);
  words.forEach((word, cell) => {
    widths[cell % width] = Math.max(widths[cell % width], word.length);
  });
  return Array.from({ length: height }, (_, y) => {
    const row = widths.map((columnWidth, x) => words[y * width + x].padStart(columnWidth));
    return `| ${row.join(' ')}`;
  });
}
