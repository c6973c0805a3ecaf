// Rush Hour boards, one a row: `MOVES BOARD POSITIONS`, or the board alone.
import type { Span } from '../../../diagnostics';
import { listIn } from '../../../geometry';
import { MAX_SIDE } from '../../../puzzle';
import type { TextDraft } from '../drafts/text-draft';
import { cited, ImportError, ValueError } from '../import-error';
import type { InputFile, PuzzleReader } from '../reader';

const ROW = /^(?:(\d{1,6}) )?([A-Zox.]{9,})(?: (\d+))?$/;

/** Distinguishes an invalid first row from a title or a header. */
const BOARD_LIKE = /\S{30}|^\d+ [A-Zox.]+( \d+)?$/;

const EXPECTED =
  'MOVES BOARD POSITIONS, or a BOARD alone: o . x and capitals, as many as a square has cells, such as 36';

/** How much of a file is looked at to recognise its format. */
const SAMPLE_LENGTH = 20_000;

export const reader: PuzzleReader = { kind: 'puzzles', recognises, read };

function recognises({ content: { text } }: InputFile): boolean {
  const lines = text.slice(0, SAMPLE_LENGTH).split(/[\r\n]+/);
  return lines.some((line) => rowIn(wordsOf(line)) !== undefined);
}

function read({ content }: InputFile, draft: TextDraft): void {
  let rows = 0;
  let cellsBefore = 0;
  for (let line = 0; line < content.lineCount; line++) {
    const span = content.spanOf(line);
    const text = wordsOf(content.lineText(line));
    if (text === '') continue;
    // A board that is cut short may happen to be a smaller square.
    const lastBoard = line === content.lineCount - 1 && /^(?:\d+ ?)?([A-Zox.]*)$/.exec(text);
    if (lastBoard && lastBoard[1].length < cellsBefore) {
      const message = `The file is cut short: its last board has under ${cellsBefore} cells.`;
      throw new ImportError(message, span);
    }
    const match = rowIn(text);
    if (match) {
      draft.attempt(() => writePuzzle(match, ++rows, span, draft));
      cellsBefore = match[2].length;
    } else if (/^(#|\/\/)/.test(text) || (rows === 0 && !BOARD_LIKE.test(text))) {
      draft.omit(span, 'line', 'with no board');
    } else draft.addError(new ValueError(`Expected ${EXPECTED}. Found ${cited(text)}.`, span));
  }
  if (rows === 0) throw new ImportError(`No line is a Rush Hour row, which is ${EXPECTED}.`);
}

function wordsOf(line: string): string {
  return line.replace(/[\s,;"]+/g, ' ').trim();
}

/** A short word in capitals, or a line of dots, is a heading. */
function rowIn(text: string): RegExpExecArray | undefined {
  const match = ROW.exec(text);
  if (!match || !Number.isInteger(Math.sqrt(match[2].length))) return undefined;
  return match[2].length >= 36 || (/[o.]/.test(match[2]) && /[A-Z]/.test(match[2]))
    ? match
    : undefined;
}

function writePuzzle(match: RegExpExecArray, number: number, span: Span, draft: TextDraft): void {
  const [moves, board, positions] = [match.at(1), match[2], match.at(3)];
  const side = Math.sqrt(board.length);
  if (side > MAX_SIDE)
    throw new ValueError(`A board may have at most ${MAX_SIDE} cells a side.`, span);
  const vehicles = vehiclesOn(board, side, span);
  const red = vehicles.get('A');
  if (!red) throw new ValueError('The board has no vehicle A, the one that has to get out.', span);
  if (red[1] !== red[0] + 1) throw new ValueError('Vehicle A has to lie across the board.', span);

  draft.gap(span);
  if (positions) draft.line(span, `// positions: ${positions}`);
  const par = moves ? [`par=${Number(moves)}`] : [];
  draft.field(span, `row-${number}`, undefined, ['slide=step', 'axis=long', ...par]);
  const cells = board.replaceAll('o', '.').replaceAll('x', '#').split('');
  for (let at = 0; at < board.length; at += side) {
    draft.line(span, `| ${cells.slice(at, at + side).join(' ')}`);
  }
  draft.line(span, `goal A at ${side - red.length} ${Math.floor(red[0] / side)}`);
}

/** The cells of each vehicle, ascending. */
function vehiclesOn(board: string, side: number, span: Span): Map<string, number[]> {
  const vehicles = new Map<string, number[]>();
  for (const { 0: letter, index } of board.matchAll(/[A-Z]/g)) {
    listIn(vehicles, letter).push(index);
  }
  for (const [letter, cells] of vehicles) {
    const [first] = cells;
    const liesAcross = cells.every(
      (cell, at) => cell === first + at && (at === 0 || cell % side > 0),
    );
    const liesDown = cells.every((cell, at) => cell === first + at * side);
    if (cells.length < 2 || !(liesAcross || liesDown)) {
      throw new ValueError(`Vehicle ${letter} is not a straight line of two or more cells.`, span);
    }
  }
  return vehicles;
}
