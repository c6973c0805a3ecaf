import { didYouMean, listed, nearestSpelling } from '../diagnostics';
import { OPTIONS, rivalsOf, STATEMENTS, type Keyword } from './grammar';
import { foreignComment, isObviousTypo, quoted } from './hints';
import type { Home, LineError, Option, OptionKey } from './statements';
import { WordReader } from './word-reader';
import { separateNumbers, type Word } from './words';

/** An option as it was typed, valid or not. */
export interface OptionWords {
  readonly keyWord: Word;
  /** Undefined unless the statement has such an option. */
  readonly key: OptionKey | undefined;
  /** From its `=` up to the next key. */
  readonly values: readonly Word[];
}

interface ParsedOption {
  readonly option?: Option;
  readonly error?: LineError;
}

/** Where a line's options start: at the first word that has `=` after it. */
export function startOfOptions(words: readonly Word[]): number {
  const equals = words.findIndex((word) => word.text === '=');
  return equals < 0 ? words.length : Math.max(equals - 1, 0);
}

/** `words` start with the first key. */
export function splitOptions(keyword: Keyword, words: readonly Word[]): OptionWords[] {
  const options: OptionWords[] = [];
  for (let start = 0, end = 1; start < words.length; end++) {
    if (end < words.length && (end < 2 || words.at(end + 1)?.text !== '=')) continue;
    const keyWord = words[start];
    const lowered = keyWord.text.toLowerCase();
    const key = STATEMENTS[keyword].options.find((option) => option === lowered);
    const values = words.slice(start + 2, end);
    const isPair = key && OPTIONS[key].value.isPair;
    options.push({ keyWord, key, values: isPair ? separateNumbers(values) : values });
    start = end;
  }
  return options;
}

/** The options that a statement takes in a place. A `files` line takes all of its own. */
export function optionsIn(keyword: Keyword, home: Home): readonly OptionKey[] {
  const { options, only } = STATEMENTS[keyword];
  const place = home === 'rules' ? 'layout' : home;
  return only ? options : options.filter((key) => (OPTIONS[key].only ?? place) === place);
}

/** Returns the valid options even when another is wrong, and the first error. */
export function parseOptions(
  keyword: Keyword,
  written: readonly OptionWords[],
): { options: Option[]; error?: LineError } {
  const options: Option[] = [];
  let error: LineError | undefined;
  for (const words of written) {
    const parsed = words.key
      ? parseValue(keyword, words.key, words, options)
      : parseUnknown(keyword, words, options);
    if (parsed.option) options.push(parsed.option);
    error ??= parsed.error;
  }
  return { options, error: error ?? missingOption(options) };
}

function parseValue(
  keyword: Keyword,
  key: OptionKey,
  { keyWord, values }: OptionWords,
  earlier: readonly Option[],
): ParsedOption {
  const { value, only, isRepeatable } = OPTIONS[key];
  const keySpan = { start: keyWord.start, end: keyWord.end };
  const usage = (): string => `${key}=${value.usage}`;
  const reader = new WordReader(values, keySpan, usage, STATEMENTS[keyword].only ?? only);
  const clash = isRepeatable ? undefined : clashWith(key, earlier);
  if (clash) reader.fail('syntax', keySpan, clash);
  const token = value.read(reader);
  const option = reader.error ? undefined : ({ key, keySpan, ...token } as Option);
  if (reader.remaining > 0) {
    const why = isRepeatable ? `each value needs its own ${key}=` : 'take one value each';
    reader.end(`Options come last, and ${why}.`);
  }
  return { option, error: reader.error };
}

/** An obvious typo is read as the option that was meant, so that the lines that rely on it stay right. */
function parseUnknown(
  keyword: Keyword,
  words: OptionWords,
  earlier: readonly Option[],
): ParsedOption {
  const { keyWord } = words;
  const meant = nearestSpelling(keyWord.text, STATEMENTS[keyword].options);
  const isSure = meant && isObviousTypo(keyWord.text, meant) && !OPTIONS[meant].silencesWarnings;
  return {
    option: isSure ? parseValue(keyword, meant, words, earlier).option : undefined,
    error: foreignComment(keyWord) ?? unknownOption(keyword, keyWord, meant),
  };
}

function unknownOption(keyword: Keyword, word: Word, suggestion: OptionKey | undefined): LineError {
  const problem =
    word.text === '=' ? "Expected an option's name before =." : `Unknown option ${quoted(word)}.`;
  const messageFor = (keys: readonly OptionKey[]): string => {
    if (suggestion && keys.includes(suggestion)) return problem + didYouMean(suggestion);
    return `${problem} ${keyword} takes ${listed(keys.map((key) => `${key}=`)) || 'no options'}.`;
  };
  const [layout, puzzle] = [optionsIn(keyword, 'layout'), optionsIn(keyword, 'puzzle')].map(
    messageFor,
  );
  const message = messageFor(STATEMENTS[keyword].options);
  // A `field` line's options decide what kind it is, so all of them are open to it.
  const messageIn = keyword === 'field' ? undefined : { layout, puzzle, rules: layout };
  return { code: 'syntax', start: word.start, end: word.end, message, suggestion, messageIn };
}

function clashWith(key: OptionKey, earlier: readonly Option[]): string | undefined {
  const rivals = rivalsOf(key);
  const rival = earlier.find((option) => rivals.includes(option.key));
  if (!rival) return undefined;
  if (rival.key === key) return `${key}= is given twice.`;
  return `A line takes only one of ${listed(rivals.map((it) => `${it}=`))}.`;
}

function missingOption(options: readonly Option[]): LineError | undefined {
  for (const { key, keySpan } of options) {
    const { needs } = OPTIONS[key];
    if (!needs || options.some((option) => option.key === needs)) continue;
    const message = `${key}= needs ${needs}=${OPTIONS[needs].value.usage} on its line.`;
    return { code: 'syntax', ...keySpan, message };
  }
  return undefined;
}
