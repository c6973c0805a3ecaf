import { listed } from '../findings/prose';
import { didYouMean, nearestSpelling } from '../findings/spelling';
import { ONE, type Exact } from '../geometry/exact';
import { COLOR_NAMES, isHexColor } from './colors';
import {
  OPTION_CHOICES,
  OPTION_ONLY,
  REPEATABLE_OPTIONS,
  RIVAL_OPTIONS,
  STATEMENTS,
} from './grammar';
import type { Keyword } from './grammar';
import { foreignComment, quoted } from './hints';
import { optionOf } from './statements';
import type {
  LineError,
  Option,
  OptionKey,
  OptionValues,
  Quantity,
  QuantityPair,
  Token,
} from './statements';
import { WordReader } from './word-reader';
import { separateNumbers, type Word } from './words';

const VALUE_READERS: { [Key in OptionKey]: (reader: WordReader) => Token<OptionValues[Key]> } = {
  touching: (reader) => reader.choice(OPTION_CHOICES.touching),
  tolerance: (reader) => reader.atLeastZero('tolerance='),
  gap: (reader) => reader.atLeastZero('gap='),
  slide: (reader) => reader.choice(OPTION_CHOICES.slide),
  count: (reader) => reader.choice(OPTION_CHOICES.count),
  axis: (reader) => reader.choice(OPTION_CHOICES.axis),
  par: (reader) => reader.wholeNumber('par=', 0),
  cell: (reader) => reader.wholeNumber('cell=', 1, 'bad-size'),
  tag: (reader) => reader.name('a tag'),
  in: (reader) => reader.name("the parent's name"),
  ignore: (reader) => reader.choice(OPTION_CHOICES.ignore),
  color: readColor,
  hits: (reader) => reader.wholeNumber('hits=', 0),
  iou: readShare,
  margin: readMargin,
  from: (reader) => reader.name("the parent's name"),
  repeat: (reader) => pairOf(readCount(reader, 'COLUMNS'), readCount(reader, 'ROWS')),
  space: readSpace,
  for: (reader) => reader.label("a piece's name or code"),
  push: (reader) => reader.wholeNumber('push=', 0),
  clear: (reader) => reader.wholeNumber('clear=', 2),
  like: (reader) => reader.name("an earlier puzzle's name"),
  format: readFormat,
  field: (reader) => reader.text("a column's heading, or -"),
  columns: (reader) => reader.text('headings, in quotes'),
  boxes: (reader) => reader.text('a JSONPath, in quotes'),
};

const PAIR_USAGES: Partial<Record<OptionKey, string>> = { repeat: 'COLUMNSxROWS', space: 'XxY' };

interface ParsedOption {
  readonly option?: Option;
  readonly error?: LineError;
}

/** Where a line's options start: at the first word that has `=` after it. */
export function startOfOptions(words: readonly Word[]): number {
  const equals = words.findIndex((word) => word.text === '=');
  return equals < 0 ? words.length : Math.max(equals - 1, 0);
}

/** Gives the sound options even when another is wrong, and the first error. */
export function parseOptions(
  keyword: Keyword,
  words: readonly Word[],
): { options: Option[]; error?: LineError } {
  const options: Option[] = [];
  let error: LineError | undefined;
  for (const written of splitOptions(words)) {
    const parsed = parseOption(keyword, written, options);
    if (parsed.option) options.push(parsed.option);
    error ??= parsed.error;
  }
  const space = optionOf(options, 'space');
  if (space && !optionOf(options, 'repeat')) {
    const message = 'space= is the room between copies, so it needs repeat=COLUMNSxROWS.';
    error ??= { code: 'syntax', ...space.keySpan, message };
  }
  return { options, error };
}

/** Each part is a key, its `=`, and the words up to the next key. */
function splitOptions(words: readonly Word[]): Word[][] {
  const parts: Word[][] = [];
  words.forEach((word, at) => {
    if (at === 0 || (at > 1 && words.at(at + 1)?.text === '=')) parts.push([word]);
    else parts[parts.length - 1].push(word);
  });
  return parts;
}

function parseOption(
  keyword: Keyword,
  [keyWord, ...rest]: readonly Word[],
  earlier: readonly Option[],
): ParsedOption {
  const known = STATEMENTS[keyword].options;
  const key = known.find((option) => option === keyWord.text.toLowerCase());
  if (key) return parseValue(keyword, key, keyWord, rest, earlier);

  // A misspelt option is read as the nearest one, so that the lines that rely on it stay right.
  const meant = nearestSpelling(keyWord.text, known);
  return {
    option: meant && parseValue(keyword, meant, keyWord, rest, earlier).option,
    error: foreignComment(keyWord) ?? unknownOption(keyword, keyWord, meant),
  };
}

function parseValue(
  keyword: Keyword,
  key: OptionKey,
  keyWord: Word,
  rest: readonly Word[],
  earlier: readonly Option[],
): ParsedOption {
  const keySpan = { start: keyWord.start, end: keyWord.end };
  const pair = PAIR_USAGES[key];
  const words = pair ? separateNumbers(rest.slice(1)) : rest.slice(1);
  const home = STATEMENTS[keyword].only ?? OPTION_ONLY[key];
  const reader = new WordReader(words, keySpan, `${key}=${pair ?? 'VALUE'}`, home);
  const clash = clashWith(key, earlier);
  if (clash) reader.fail('syntax', keySpan, clash);
  const value = VALUE_READERS[key](reader);
  const option = reader.error ? undefined : ({ key, keySpan, ...value } as Option);
  reader.end(
    REPEATABLE_OPTIONS.includes(key)
      ? `Options come last, and each value needs its own ${key}=.`
      : 'Options come last, and take one value each.',
  );
  return { option, error: reader.error };
}

function unknownOption(keyword: Keyword, word: Word, suggestion: string | undefined): LineError {
  const takes = listed(STATEMENTS[keyword].options.map((key) => `${key}=`)) || 'no options';
  const problem =
    word.text === '=' ? "Expected an option's name before =." : `Unknown option ${quoted(word)}.`;
  const message = problem + (didYouMean(suggestion) || ` ${keyword} takes ${takes}.`);
  return { code: 'syntax', start: word.start, end: word.end, message, suggestion };
}

function clashWith(key: OptionKey, earlier: readonly Option[]): string | undefined {
  if (REPEATABLE_OPTIONS.includes(key)) return undefined;
  if (earlier.some((option) => option.key === key)) return `${key}= is given twice.`;
  const rivals = RIVAL_OPTIONS.find((group) => group.includes(key));
  if (!rivals || !earlier.some((it) => rivals.includes(it.key))) return undefined;
  return `A line takes only one of ${listed(rivals.map((rival) => `${rival}=`))}.`;
}

function readShare(reader: WordReader): Token<Exact> {
  const share = reader.number('iou=');
  if (share.value <= 0 || share.value > ONE) {
    reader.fail('syntax', share, 'iou= must be above 0, and at most 1.');
  }
  return share;
}

function readMargin(reader: WordReader): Token<Exact> {
  const margin = reader.number('margin=');
  if (margin.value < 0) reader.fail('syntax', margin, 'margin= must be at least 0.');
  return margin;
}

function readCount(reader: WordReader, what: string): Quantity {
  const count = reader.quantity(what);
  if (count.value < ONE || count.value % ONE > 0) {
    reader.fail('bad-size', count, `${what} must be a whole number from 1.`);
  }
  return count;
}

function readSpace(reader: WordReader): Token<QuantityPair> {
  const x = reader.quantity('space=');
  return pairOf(x, reader.seesNumber() ? reader.quantity('space=') : x);
}

function pairOf(x: Quantity, y: Quantity): Token<QuantityPair> {
  return { value: { x, y }, start: x.start, end: y.end };
}

function readFormat(reader: WordReader): Token<string> {
  const format = reader.name('a format');
  return { ...format, value: format.value.toLowerCase() };
}

function readColor(reader: WordReader): Token<string> {
  const what = 'a CSS colour name, #rgb, #rrggbb or #rrggbbaa';
  const word = reader.peek();
  if (!word?.text.startsWith('#')) return reader.choice(COLOR_NAMES, what);
  if (!isHexColor(word.text)) reader.fail('syntax', word, `Expected ${what}, not ${quoted(word)}.`);
  reader.skip();
  return { value: word.text.toLowerCase(), start: word.start, end: word.end };
}
