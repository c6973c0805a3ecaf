import { withCommas } from '../diagnostics';
import { keywordOf } from './grammar';
import { MAX_LINE_CHARACTERS } from './limits';
import { broken, parseStatement } from './parse-statement';
import { parseLongRow, parseRow } from './picture-row';
import type { BrokenStatement, LineError, Statement } from './statements';
import { parseUnknown } from './unknown-statement';
import { wordsOf } from './words';

/** Returns undefined for a line that is blank or only a comment. Never throws. */
export function parseLine(line: string): Statement | undefined {
  if (isTooLong(line)) return parseTooLong(line);
  const row = parseLongRow(line);
  if (row) return row;
  const { words } = wordsOf(line);
  if (words.length === 0) return undefined;
  const first = words[0];
  const rest = words.slice(1);
  if (first.text === '|') return parseRow({ start: first.start, end: first.end }, rest);
  const keyword = keywordOf(first.text);
  return keyword ? parseStatement(keyword, first, rest) : parseUnknown(line, first, rest);
}

function isTooLong(line: string): boolean {
  if (line.length <= MAX_LINE_CHARACTERS) return false;
  // A character is one or two UTF-16 units.
  return line.length > 2 * MAX_LINE_CHARACTERS || Array.from(line).length > MAX_LINE_CHARACTERS;
}

function parseTooLong(line: string): BrokenStatement {
  const message = `A line may have at most ${withCommas(MAX_LINE_CHARACTERS)} characters.`;
  const error: LineError = { code: 'limit', start: 0, end: line.length, message };
  const start = parseLine(line.slice(0, MAX_LINE_CHARACTERS));
  if (start) return broken(start, error);
  return { kind: 'broken', keyword: { start: 0, end: 0 }, options: [], error };
}
