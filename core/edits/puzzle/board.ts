// Edits to the whole board: creating it, and changing its size or rule.
import type { TextEdit } from 'vscode-languageserver-types';
import type { RectsDocument } from '../../document';
import {
  BOTTOM,
  cellAt,
  cellsOf,
  RIGHT,
  STEPS,
  type Area,
  type Grid,
  type Rule,
} from '../../puzzle';
import { areaOfLine, FLOOR_KINDS, reshape } from './area-lines';
import { areaAt, holdsCell, sharedBy } from './areas';
import type { PuzzleChange } from './puzzle-editor';
import { sideOf, type SideLine } from './sides';

const NEW_BOARD_SIDE = 5;

/** Adds an empty board at the end of a file that has no field yet. */
export function startBoard({ source }: RectsDocument): TextEdit[] {
  const line = source.lineCount - 1;
  const end = { line, character: source.line(line).length };
  const rows = new Array<string>(NEW_BOARD_SIDE).fill(`  |${' .'.repeat(NEW_BOARD_SIDE)}`);
  const lines = [...(end.character > 0 ? [''] : []), 'field level slide=step', ...rows, ''];
  return [{ range: { start: end, end }, newText: lines.join(source.lineEnd) }];
}

export function setRule(rule: Rule): PuzzleChange {
  return (editor) => {
    const { header, statements } = editor.puzzleField.parsed;
    if (header) editor.setOption({ line: 0, statement: header }, 'slide', rule);
    else editor.lines.replace(statements[0].line, { start: 0, end: 0 }, `field slide=${rule}\n`);
    return `The rule is now slide=${rule}.`;
  };
}

/**
 * Resizes at the right and bottom edges. It crops walls and floor, but refuses to cut off a piece
 * or a goal.
 */
export function resizeBoard(size: Grid): PuzzleChange {
  return (editor) => {
    const { puzzle, sources, puzzleField } = editor;
    if (editor.inherited) return editor.refuseInherited('The size');
    const kept = areaAt(0, 0, size.width, size.height);
    if (Math.min(size.width, size.height) < 1) return { refusal: 'A board has at least one cell.' };
    const isCutOff = (cell: number): boolean => !holdsCell(puzzle.board, kept, cell);
    const cut = sources.find((_, piece) => cellsOf(puzzle, puzzle.start, piece).some(isCutOff));
    if (cut) return { refusal: `${cut.title} would be off the board. Move or erase it first.` };
    const asksOutside = editor.pictures('goal').some((it) => it.cellsWithPieces.some(isCutOff));
    if (asksOutside) return { refusal: 'A goal would be off the board. Erase it first.' };

    const written = puzzleField.parsed.header?.size;
    for (const side of ['width', 'height'] as const) {
      if (written) editor.setQuantity(0, written[side], size[side]);
    }
    editor.start?.resize(size, '.');
    for (const picture of [...editor.pictures('goal'), ...editor.pictures('expect')]) {
      picture.resize(size, '?');
    }
    const cropped = (area: Area | undefined): Area[] => {
      const left = area && sharedBy(area, kept);
      return left ? [left] : [];
    };
    for (const line of editor.all(...FLOOR_KINDS)) {
      reshape(editor, line, cropped(areaOfLine(line)));
    }
    for (const line of editor.all('fence', 'door', 'exit')) {
      reshape(editor, line, cropped(areaAfterResize(line, puzzle.board, size)));
    }
    return `The board is now ${size.width} by ${size.height} cells.`;
  };
}

/**
 * An exit or fence in the right or bottom edge moves with it. One that would end up in an edge is
 * dropped.
 */
function areaAfterResize(line: SideLine, from: Grid, to: Grid): Area | undefined {
  const [area, side] = [areaOfLine(line), sideOf(line)];
  const hasCellBeyond = (grid: Grid): boolean =>
    cellAt(grid, area.left + STEPS[side].x, area.top + STEPS[side].y) !== undefined;
  if (hasCellBeyond(from)) return hasCellBeyond(to) ? area : undefined;
  if (side === RIGHT) return { ...area, left: to.width - 1, right: to.width };
  return side === BOTTOM ? { ...area, top: to.height - 1, bottom: to.height } : area;
}
