// The board as a whole: a new one, its size and its rule.
import type { TextEdit } from 'vscode-languageserver-types';
import type { RectsDocument } from '../../document';
import { ONE } from '../../geometry/exact';
import { BOTTOM, cellsOf, RIGHT, STEPS, type Area, type Grid, type Rule } from '../../puzzle';
import { areaOfLine, reshape } from './area-lines';
import { areaAt, holdsCell, sharedBy } from './areas';
import type { Draft, Line, PuzzleChange } from './draft';
import { sideOf } from './sides';

const NEW_BOARD_SIDE = 5;

/** An empty board, at the end of a file that has no field yet. */
export function startBoard({ source }: RectsDocument): TextEdit[] {
  const line = source.lineCount - 1;
  const end = { line, character: source.line(line).length };
  const rows = new Array<string>(NEW_BOARD_SIDE).fill(`  |${' .'.repeat(NEW_BOARD_SIDE)}`);
  const lines = [...(end.character > 0 ? [''] : []), 'field level slide=step', ...rows, ''];
  return [{ range: { start: end, end }, newText: lines.join(source.lineEnd) }];
}

export function setRule(rule: Rule): PuzzleChange {
  return (draft) => {
    const { header, statements } = draft.placed.field;
    if (header) draft.setOption({ line: 0, statement: header }, 'slide', rule);
    else draft.lines.replace(statements[0].line, { start: 0, end: 0 }, `field slide=${rule}\n`);
    return `The rule is now slide=${rule}.`;
  };
}

/** At the right and the bottom. Walls and the like are cut off, but never a piece or a goal. */
export function resizeBoard(size: Grid): PuzzleChange {
  return (draft) => {
    const { puzzle, sources, placed } = draft;
    const kept = areaAt(0, 0, size.width, size.height);
    if (Math.min(size.width, size.height) < 1) return { refusal: 'A board has at least one cell.' };
    const isCutOff = (cell: number): boolean => !holdsCell(puzzle.board, kept, cell);
    const cut = sources.find((_, piece) => cellsOf(puzzle, puzzle.start, piece).some(isCutOff));
    if (cut) return { refusal: `${cut.title} would be off the board. Move or erase it first.` };
    const asksOutside = draft
      .pictures('goal')
      .some(({ cells }) =>
        cells.some(({ kind }, cell) => kind.endsWith('piece') && isCutOff(cell)),
      );
    if (asksOutside) return { refusal: 'A goal would be off the board. Erase it first.' };

    const written = placed.field.header?.size;
    for (const side of ['width', 'height'] as const) {
      if (written)
        draft.setNumbers(0, [{ ...written[side], value: written[side].value / ONE }, size[side]]);
    }
    draft.start?.resize(size, '.');
    for (const picture of [...draft.pictures('goal'), ...draft.pictures('expect')]) {
      picture.resize(size, '?');
    }
    for (const line of draft.all('wall', 'hole', 'stop', 'fence', 'door', 'exit')) {
      const left = sharedBy(areaOfLine(line), kept);
      if (!isOnSide(line)) reshape(draft, line, left ? [left] : []);
      else reshape(draft, line, partsAtSide(draft, line, kept));
    }
    return `The board is now ${size.width} by ${size.height} cells.`;
  };
}

function isOnSide(
  line: Line<'wall' | 'hole' | 'stop' | 'fence' | 'door' | 'exit'>,
): line is Line<'fence' | 'door' | 'exit'> {
  return 'side' in line.statement;
}

/** What is in the right or bottom edge goes with it. What comes to lie in an edge is dropped. */
function partsAtSide(
  { puzzle: { board } }: Draft,
  line: Line<'fence' | 'door' | 'exit'>,
  kept: Area,
): Area[] {
  const [area, side] = [areaOfLine(line), sideOf(line)];
  const beyond = areaAt(area.left + STEPS[side].x, area.top + STEPS[side].y);
  const isInEdge = !sharedBy(beyond, areaAt(0, 0, board.width, board.height));
  if (!isInEdge && !sharedBy(beyond, kept)) return [];
  const moved =
    isInEdge && side === RIGHT
      ? { ...area, left: kept.right - 1, right: kept.right }
      : isInEdge && side === BOTTOM
        ? { ...area, top: kept.bottom - 1, bottom: kept.bottom }
        : area;
  const left = sharedBy(moved, kept);
  return left ? [left] : [];
}
