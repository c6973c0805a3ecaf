import type { Span } from '../diagnostics';
import type { Label, LineError, PictureCell, RowStatement, Statement } from './statements';
import { WordReader } from './word-reader';
import { separateNumbers, wordsOf, type Word } from './words';

const MARKS = new Map<string, Exclude<PictureCell['kind'], 'piece'>>([
  ['.', 'empty'],
  ['#', 'wall'],
  ['?', 'anything'],
  ['*', 'any-piece'],
]);

const A_CELL = 'a cell: . or # or a colour code or a name';

/** Shorter lines cost little, however they are parsed. */
const LONG_LINE = 100;
const OPENING_BAR = /^[\s\u0085,]*\|/;
/** Rows that are known to be valid at a glance: one word of plain characters, or plain words. */
const PLAIN_CHARACTERS = /^ *\| *([\w.#?*]+) *(?:\| *)?$/;
const PLAIN_WORDS = /^ *\|(?: +(?:[.#?*]|\d{1,9}|[A-Za-z_]\w*)){2,} *(?:\| *)?$/;

/**
 * A long line, if it is a row. Its cells become objects only when they are asked for, so pictures
 * that are past the file's limit cost no more than their text.
 */
export function parseLongRow(line: string): Statement | undefined {
  const end = line.length < LONG_LINE ? undefined : OPENING_BAR.exec(line)?.[0].length;
  if (end === undefined) return undefined;
  const keyword = { start: end - 1, end };
  const width = widthOfPlainRow(line);
  if (width !== undefined) return new LongRow(line, keyword, width, true);
  const row = parseRow(keyword, wordsOf(line).words.slice(1));
  return row.kind === 'row' ? new LongRow(line, keyword, row.width, false) : row;
}

function widthOfPlainRow(line: string): number | undefined {
  if (!PLAIN_WORDS.test(line)) return PLAIN_CHARACTERS.exec(line)?.[1].length;
  let words = 0;
  for (let at = 1; at < line.length; at++) {
    if (line[at - 1] === ' ' && line[at] !== ' ' && line[at] !== '|') words++;
  }
  return words;
}

class LongRow implements RowStatement {
  readonly kind = 'row';
  readonly options = [];
  private parsed: readonly PictureCell[] | undefined;

  constructor(
    private readonly line: string,
    readonly keyword: Span,
    readonly width: number,
    private readonly isPlain: boolean,
  ) {}

  get cells(): readonly PictureCell[] {
    return (this.parsed ??= readCells(this.keyword, wordsOf(this.line).words.slice(1)).cells);
  }

  /** Each distinct word is parsed once, and nothing is kept. */
  get contents(): readonly CellContent[] {
    if (this.parsed || !this.isPlain) return this.cells;
    const words = this.line.match(/[^ |]+/g) ?? [];
    const known = new Map<string, CellContent>();
    return (words.length === 1 ? words[0].split('') : words).map((text) => {
      let content = known.get(text);
      if (!content) {
        [content] = readCells(this.keyword, [{ text, start: 0, end: 0 }, EMPTY_WORD]).cells;
        known.set(text, content);
      }
      return content;
    });
  }
}

/** Beside another, a word is one cell and not a cell for each character. */
const EMPTY_WORD: Word = { text: '.', start: 0, end: 0 };

/** The content of a picture's cell, without its position. */
export type CellContent =
  | { readonly kind: Exclude<PictureCell['kind'], 'piece'> }
  | { readonly kind: 'piece'; readonly label: Label };

/** A row's cells without their places, which is much cheaper for a long row. */
export function contentsOf(row: RowStatement): readonly CellContent[] {
  return row instanceof LongRow ? row.contents : row.cells;
}

/** Parses the words after a row's opening `|`. */
export function parseRow(keyword: Span, afterBar: readonly Word[]): Statement {
  const { cells, error } = readCells(keyword, afterBar);
  if (error) return { kind: 'broken', meant: 'row', keyword, options: [], error };
  return { kind: 'row', keyword, options: [], width: cells.length, cells };
}

function readCells(
  keyword: Span,
  afterBar: readonly Word[],
): { cells: PictureCell[]; error?: LineError } {
  const reader = new WordReader(cellWordsOf(afterBar), keyword, () => '| CELL CELL …', 'puzzle');
  const cells: PictureCell[] = [];
  do cells.push(readCell(reader));
  while (reader.remaining > 0);
  return { cells, error: reader.error };
}

/** A word for each cell, valid or not. */
export function cellWordsOf(afterBar: readonly Word[]): Word[] {
  const written = afterBar.at(-1)?.text === '|' ? afterBar.slice(0, -1) : afterBar;
  const isOneWord = written.length === 1 && !written[0].text.startsWith('"');
  return isOneWord ? charactersOf(written[0]) : separateNumbers(written);
}

function readCell(reader: WordReader): PictureCell {
  const word = reader.peek();
  const kind = word && MARKS.get(word.text);
  if (word && kind) {
    reader.skip();
    return { kind, start: word.start, end: word.end };
  }
  if (word?.text === '|') reader.end('A row has | only at its start and its end.');
  const { value: label, start, end } = reader.label(A_CELL);
  return { kind: 'piece', label, start, end };
}

/** A letter and its accents are one character. */
function charactersOf(word: Word): Word[] {
  return Array.from(word.text.matchAll(/.\p{M}*/gsu), ({ 0: text, index }) => ({
    text,
    start: word.start + index,
    end: word.start + index + text.length,
  }));
}
