import type { Span } from '../findings/finding';
import { listed, withCommas } from '../findings/prose';
import { didYouMean, nearestSpelling } from '../findings/spelling';
import { ARGUMENT_READERS } from './arguments';
import { KEYWORDS, STATEMENTS, type Keyword } from './grammar';
import { foreignComment, NAME_WITH_SPACES, quoted } from './hints';
import { MAX_LINE_CHARACTERS } from './limits';
import { parseOptions, startOfOptions } from './options';
import { parseRow } from './picture-row';
import { declaredName, meantKind } from './statements';
import type { BrokenStatement, LineError, SoundStatement, Statement } from './statements';
import { isEmptyToken, WordReader } from './word-reader';
import { separateNumbers, wordsOf, type Word } from './words';

/** Undefined for a line that is blank or only a comment. Never throws. */
export function parseLine(line: string): Statement | undefined {
  if (isTooLong(line)) return parseTooLong(line);
  const { words } = wordsOf(line);
  if (words.length === 0) return undefined;
  const [first, ...rest] = words;
  if (first.text === '|') return parseRow(spanOf(first), rest);
  const lowered = first.text.toLowerCase();
  const keyword = KEYWORDS.find((known) => known === lowered);
  return keyword ? parseStatement(keyword, first, rest) : parseUnknown(first, rest);
}

function parseStatement(kind: Keyword, first: Word, rest: readonly Word[]): Statement {
  const keyword = spanOf(first);
  const split = kind === 'let' ? rest.length : startOfOptions(rest);
  const words =
    kind === 'let' || kind === 'files'
      ? rest.slice(0, split)
      : separateNumbers(rest.slice(0, split));
  const reader = new WordReader(
    words,
    words.at(-1) ?? keyword,
    STATEMENTS[kind].usage,
    STATEMENTS[kind].only,
  );
  const parts = ARGUMENT_READERS[kind](reader);
  reader.end(whyTooMany(kind, reader.peek()));
  const { options, error: optionError } = parseOptions(kind, rest.slice(split));
  const statement = { kind, keyword, options, ...parts } as SoundStatement;
  const error = reader.error ?? optionError;
  return error ? broken(statement, error) : statement;
}

function whyTooMany(kind: Keyword, extra: Word | undefined): string | undefined {
  if (!extra) return undefined;
  const { usage, options } = STATEMENTS[kind];
  const option = options.find((key) => key === extra.text.toLowerCase());
  if (option) return `An option is written ${option}=VALUE.`;
  if (kind === 'test' || kind === 'layer') return NAME_WITH_SPACES;
  if (!/^\d/.test(extra.text)) return undefined;
  return `There are too many numbers (decimals take a point, not a comma). Write: ${usage}`;
}

/** A misspelt keyword is read as the nearest one, so that the lines after it keep their meaning. */
function parseUnknown(first: Word, rest: readonly Word[]): BrokenStatement {
  const keyword = spanOf(first);
  const unknown = { kind: 'broken', keyword, options: [] } as const;
  const comment = foreignComment(first);
  if (comment) return { ...unknown, error: comment };

  if (/^[{[(]?-?[.\d]*$/.test(first.text) && rest.length >= 3) {
    const message = `Expected a statement. Write a rectangle as: ${STATEMENTS.rect.usage}`;
    const end = rest[rest.length - 1].end;
    return { ...unknown, meant: 'rect', error: { code: 'syntax', ...keyword, end, message } };
  }

  const suggestion = nearestSpelling(first.text, KEYWORDS);
  const advice = didYouMean(suggestion) || ` Expected ${listed([...KEYWORDS, '|'], 'or')}.`;
  const message = `Unknown statement ${quoted(first)}.${advice}`;
  const error: LineError = { code: 'syntax', ...keyword, message, suggestion };
  return suggestion
    ? broken(parseStatement(suggestion, first, rest), error)
    : { ...unknown, error };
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

function broken(statement: Statement, error: LineError): BrokenStatement {
  const { keyword, options } = statement;
  const name = declaredName(statement);
  const size =
    statement.kind === 'field' || statement.kind === 'broken' ? statement.size : undefined;
  return {
    kind: 'broken',
    keyword,
    options,
    error,
    meant: meantKind(statement),
    name: name && !isEmptyToken(name) ? name : undefined,
    size: size && !(size.width.value <= 0 || size.height.value <= 0) ? size : undefined,
  };
}

function spanOf(word: Word): Span {
  return { start: word.start, end: word.end };
}
