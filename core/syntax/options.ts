import { listed } from '../findings/prose';
import { didYouMean, nearestSpelling } from '../findings/spelling';
import { COLOR_NAMES, isHexColor } from './colors';
import { OPTION_CHOICES, OVERLAP_OPTIONS, REPEATABLE_OPTIONS, STATEMENTS } from './grammar';
import type { Keyword } from './grammar';
import { foreignComment, quoted } from './hints';
import type { LineError, Option, OptionKey, OptionValues, Token } from './statements';
import { WordReader } from './word-reader';
import type { Word } from './words';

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
};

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
  if (key) return parseValue(key, keyWord, rest, earlier);

  // A misspelt option is read as the nearest one, so that the lines that rely on it stay right.
  const meant = nearestSpelling(keyWord.text, known);
  return {
    option: meant && parseValue(meant, keyWord, rest, earlier).option,
    error: foreignComment(keyWord) ?? unknownOption(keyword, keyWord, meant),
  };
}

function parseValue(
  key: OptionKey,
  keyWord: Word,
  rest: readonly Word[],
  earlier: readonly Option[],
): ParsedOption {
  const keySpan = { start: keyWord.start, end: keyWord.end };
  const reader = new WordReader(rest.slice(1), keySpan, `${key}=VALUE`);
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
  const isSecondRule =
    OVERLAP_OPTIONS.includes(key) && earlier.some((it) => OVERLAP_OPTIONS.includes(it.key));
  return isSecondRule ? 'A field takes only one of touching=, tolerance= and gap=.' : undefined;
}

function readColor(reader: WordReader): Token<string> {
  const what = 'a CSS colour name, #rgb, #rrggbb or #rrggbbaa';
  const word = reader.peek();
  if (!word?.text.startsWith('#')) return reader.choice(COLOR_NAMES, what);
  if (!isHexColor(word.text)) reader.fail('syntax', word, `Expected ${what}, not ${quoted(word)}.`);
  reader.skip();
  return { value: word.text.toLowerCase(), start: word.start, end: word.end };
}
