// What can stand after an option's `=`.
import type { Code } from '../../diagnostics';
import { ONE, type Exact } from '../../geometry';
import { CHECK_OPTIONS, rangeError, type CheckOptionKey } from '../../scene';
import { COLOR_NAMES, isHexColor } from '../colors';
import { quoted } from '../hints';
import type { Quantity, QuantityPair, Token } from '../statements';
import type { WordReader } from '../word-reader';
import { choice, type NameKind, type Parameter } from './parameters';

/** What completion and hover need to know about a parameter or an option's value. */
export type Slot = Pick<Parameter, 'words' | 'names' | 'declares' | 'takesFormula'>;

export interface OptionValue<Value = unknown> extends Slot {
  readonly usage: string;
  readonly read: (reader: WordReader) => Token<Value>;
  /** Whether the value is two numbers, which may be written as one word. */
  readonly isPair?: boolean;
}

export function oneOf<Choice extends string>(words: Record<Choice, string>): OptionValue<Choice> {
  return { usage: 'VALUE', words, read: choice('VALUE', '', words).read };
}

/** The value of a check option, in the range that its table gives. */
export function numberFor(
  key: Exclude<CheckOptionKey, 'touching'>,
  takesFormula?: 'in-brackets',
): OptionValue<Exact> {
  const read = (reader: WordReader): Token<Exact> => {
    const token = takesFormula ? reader.quantity(`${key}=`) : reader.number(`${key}=`);
    const error = rangeError(token.value, CHECK_OPTIONS[key]);
    if (error) reader.fail('syntax', token, `${key}= must be ${error}.`);
    return token;
  };
  return { usage: 'N', takesFormula, read };
}

export function wholeNumber(what: string, least: number, code?: Code): OptionValue<number> {
  return { usage: 'N', read: (reader) => reader.wholeNumber(what, least, code) };
}

export function nameOf(kind: NameKind, what: string): OptionValue<string> {
  return { usage: 'NAME', names: [kind], read: (reader) => reader.name(what) };
}

export function text(usage: string, what: string): OptionValue<string> {
  return { usage, read: (reader) => reader.text(what) };
}

export function readRepeat(reader: WordReader): Token<QuantityPair> {
  return pairOf(readCount(reader, 'COLUMNS'), readCount(reader, 'ROWS'));
}

function readCount(reader: WordReader, what: string): Quantity {
  const count = reader.quantity(what);
  if (count.value < ONE || count.value % ONE > 0) {
    reader.fail('bad-size', count, `${what} must be a whole number from 1.`);
  }
  return count;
}

export function readSpace(reader: WordReader): Token<QuantityPair> {
  const x = reader.quantity('space=');
  return pairOf(x, reader.seesNumber() ? reader.quantity('space=') : x);
}

export function readSize(reader: WordReader): Token<QuantityPair> {
  return pairOf(reader.size('WIDTH'), reader.size('HEIGHT'));
}

function pairOf(x: Quantity, y: Quantity): Token<QuantityPair> {
  return { value: { x, y }, start: x.start, end: y.end };
}

export function readFormat(reader: WordReader): Token<string> {
  const format = reader.name('a format');
  return { ...format, value: format.value.toLowerCase() };
}

export function readColor(reader: WordReader): Token<string> {
  const what = 'a CSS colour name, #rgb, #rrggbb or #rrggbbaa';
  const word = reader.peek();
  if (!word?.text.startsWith('#')) return reader.choice(COLOR_NAMES, what);
  if (!isHexColor(word.text)) reader.fail('syntax', word, `Expected ${what}, not ${quoted(word)}.`);
  reader.skip();
  return { value: word.text.toLowerCase(), start: word.start, end: word.end };
}
