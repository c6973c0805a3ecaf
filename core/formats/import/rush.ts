// Rush Hour boards, one a row: `MOVES BOARD POSITIONS`, or the board alone.
import type { Span } from '../../findings/finding';
import type { Draft } from './draft';
import type { Original } from './original';
import { cited, ImportError } from './import-error';

const SIDE = 6;
const CELLS = SIDE * SIDE;
const ROW = /^(?:(\d{1,6}) )?([A-Zox.]{36})(?: (\d+))?$/;

/** Tells a first row that is wrong from a title or a header. */
const BOARD_LIKE = /\S{30}|^\d+ [A-Zox.]+( \d+)?$/;

const EXPECTED = `MOVES BOARD POSITIONS, or a BOARD alone: ${CELLS} of o . x and capitals`;

export function importRushRows(original: Original, draft: Draft): void {
  let rows = 0;
  for (let line = 0; line < original.lineCount; line++) {
    const span = original.spanOf(line);
    const text = original
      .lineText(line)
      .replace(/[\s,;"]+/g, ' ')
      .trim();
    const match = ROW.exec(text);
    if (match) writePuzzle(match, ++rows, span, draft);
    else if (text === '') continue;
    else if (/^(#|\/\/)/.test(text) || (rows === 0 && !BOARD_LIKE.test(text))) {
      draft.skip(span, 'line', 'with no board');
    } else if (line === original.lineCount - 1 && /^(\d+ ?)?[A-Zox.]{0,35}$/.test(text)) {
      throw new ImportError(
        `The file is cut short: its last board has under ${CELLS} cells.`,
        span,
      );
    } else throw new ImportError(`Expected ${EXPECTED}. Found ${cited(text)}.`, span);
  }
  if (rows === 0) {
    const advice = 'A table of boxes needs the extension .csv or .tsv.';
    throw new ImportError(`No line is a Rush Hour row, which is ${EXPECTED}. ${advice}`);
  }
}

function writePuzzle(match: RegExpExecArray, number: number, span: Span, draft: Draft): void {
  const [moves, board, positions] = [match.at(1), match[2], match.at(3)];
  const vehicles = vehiclesOn(board, span);
  const red = vehicles.get('A');
  if (!red) throw new ImportError('The board has no vehicle A, the one that has to get out.', span);
  if (red[1] !== red[0] + 1) throw new ImportError('Vehicle A has to lie across the board.', span);

  draft.gap(span);
  if (positions) draft.line(span, `// positions: ${positions}`);
  const par = moves ? [`par=${Number(moves)}`] : [];
  draft.field(span, `row-${number}`, undefined, ['slide=step', 'axis=long', ...par]);
  const cells = board.replaceAll('o', '.').replaceAll('x', '#').split('');
  for (let at = 0; at < CELLS; at += SIDE) {
    draft.line(span, `| ${cells.slice(at, at + SIDE).join(' ')}`);
  }
  draft.line(span, `goal A at ${SIDE - red.length} ${rowOf(red[0])}`);
}

/** The cells of each vehicle, ascending. */
function vehiclesOn(board: string, span: Span): Map<string, number[]> {
  const vehicles = new Map<string, number[]>();
  for (const { 0: letter, index } of board.matchAll(/[A-Z]/g)) {
    vehicles.set(letter, [...(vehicles.get(letter) ?? []), index]);
  }
  for (const [letter, cells] of vehicles) {
    const [first] = cells;
    const liesAcross = cells.every(
      (cell, at) => cell === first + at && rowOf(cell) === rowOf(first),
    );
    const liesDown = cells.every((cell, at) => cell === first + at * SIDE);
    if (cells.length < 2 || !(liesAcross || liesDown)) {
      throw new ImportError(`Vehicle ${letter} is not a straight line of two or more cells.`, span);
    }
  }
  return vehicles;
}

function rowOf(cell: number): number {
  return Math.floor(cell / SIDE);
}
