import type { Span } from '../findings/finding';
import type { PictureCell, Statement } from './statements';
import { WordReader } from './word-reader';
import { separateNumbers, type Word } from './words';

const MARKS = new Map<string, Exclude<PictureCell['kind'], 'piece'>>([
  ['.', 'empty'],
  ['#', 'wall'],
  ['?', 'anything'],
  ['*', 'any-piece'],
]);

const A_CELL = 'a cell: . or # or a colour code or a name';

/** Parses the words after a row's opening `|`. */
export function parseRow(keyword: Span, afterBar: readonly Word[]): Statement {
  const reader = new WordReader(cellWordsOf(afterBar), keyword, () => '| CELL CELL …', 'puzzle');
  const cells: PictureCell[] = [];
  do cells.push(readCell(reader));
  while (reader.remaining > 0);
  const { error } = reader;
  if (error) return { kind: 'broken', meant: 'row', keyword, options: [], error };
  return { kind: 'row', keyword, options: [], width: cells.length, cells };
}

/** A word for each cell, sound or not. */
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
