// The kinds of word that statements and options are made of.
import { listed, nearestSpelling, type Code } from '../../diagnostics';
import { whySecondName } from '../hints';
import { readName } from '../../scene';
import type { Label, Name, Quantity, Side, Token } from '../statements';
import type { WordReader } from '../word-reader';
import { isNumeric, type Word } from '../words';

/** What a name can stand for. Each kind has its own names. */
export type NameKind =
  'field' | 'rectangle' | 'probe' | 'layer' | 'tag' | 'value' | 'piece' | 'test';

/** A position in a statement: how its word is parsed, completed and documented. */
export interface Parameter<Value = unknown> {
  readonly label: string;
  readonly description: string;
  readonly read: (reader: WordReader) => Value;
  /** Whether a word has the right shape, even if it is invalid. This selects among a statement's forms. */
  readonly fits: (text: string, allowsTypos: boolean) => boolean;
  /** The fixed words that it takes, each with an optional description. */
  readonly words?: Readonly<Record<string, string | undefined>>;
  /** What a name here stands for. */
  readonly names?: readonly NameKind[];
  /** Set if a name here is a declaration. `again` means that it may be declared several times. */
  readonly declares?: 'once' | 'again';
  readonly takesFormula?: 'in-brackets' | 'bare';
  /** For an optional parameter: whether it is omitted, given that it would be the word at `at`. */
  readonly isLeftOut?: (words: readonly Word[], at: number) => boolean;
  /** The parameter is present exactly when the optional one before it is. */
  readonly isTied?: boolean;
}

function numeric<Value>(
  label: string,
  description: string,
  read: (reader: WordReader, label: string) => Value,
): Parameter<Value> {
  return { label, description, read: (reader) => read(reader, label), fits: isNumeric };
}

export function wholeNumber(
  label: string,
  description: string,
  least?: number,
  code?: Code,
): Parameter<Token<number>> {
  return numeric(label, description, (reader) => reader.wholeNumber(label, least, code));
}

/** A number that may be a formula. */
export function quantity<Value = Quantity>(
  label: string,
  description: string,
  read: (reader: WordReader, label: string) => Value,
): Parameter<Value> {
  return { ...numeric(label, description, read), takesFormula: 'in-brackets' };
}

/** One of some fixed words. `what` names them in a message, where a list would be too long. */
export function choice<Choice extends string>(
  label: string,
  description: string,
  words: Readonly<Record<Choice, string | undefined>>,
  what?: string,
): Parameter<Token<Choice>> {
  const choices = Object.keys(words) as Choice[];
  return {
    label,
    description,
    words,
    read: (reader) => reader.choice(choices, what),
    fits: (text, allowsTypos) =>
      allowsTypos
        ? nearestSpelling(text, choices) !== undefined
        : Object.hasOwn(words, text.toLowerCase()),
  };
}

export function fixed<Fixed extends string>(
  word: Fixed,
  description: string,
): Parameter<Token<Fixed>> {
  return choice(word, description, { [word]: description } as Record<Fixed, string>);
}

export function name(
  label: string,
  description: string,
  what: string,
  names: readonly NameKind[],
): Parameter<Name> {
  return {
    label,
    description,
    names,
    read: (reader) => reader.name(what),
    fits: (it) => !isNumeric(it),
  };
}

export function newName(kind: NameKind): Parameter<Name> {
  const description = 'A word, or any text in double quotes.';
  return { ...name('NAME', description, `the ${kind}'s name`, [kind]), declares: 'once' };
}

/** A name that may stand before some numbers. */
export function optionalName(kind: NameKind, numbers: number): Parameter<Name | undefined> {
  const named = newName(kind);
  return {
    ...named,
    // A word like `10px` is taken for a bad number where the line has no room for a name.
    isLeftOut: (words, at) =>
      at >= words.length ||
      isNumeric(words[at].text) ||
      (words.length - at === numbers && readName(words[at].text) === undefined),
    read: (reader) => {
      const token = named.read(reader);
      const goesOn =
        reader.remaining !== numbers && readName(reader.peek()?.text ?? '') !== undefined;
      if (goesOn) reader.end(whySecondName(reader.words.slice(reader.next)));
      return token;
    },
  };
}

export function text(label: string, description: string, what: string): Parameter<Token<string>> {
  return { label, description, read: (reader) => reader.text(what), fits: () => true };
}

export function optional<Value>(parameter: Parameter<Value>): Parameter<Value | undefined> {
  return { ...parameter, isLeftOut: (words, at) => at >= words.length };
}

export function tied<Value>(parameter: Parameter<Value>): Parameter<Value | undefined> {
  return { ...parameter, isTied: true };
}

export function orStar<Value>(
  parameter: Parameter<Token<Value>>,
  starMeans: string,
): Parameter<Token<Value | undefined>> {
  return {
    ...parameter,
    words: { '*': starMeans },
    read: (reader) => reader.starOr(() => parameter.read(reader)),
  };
}

export const PIECE: Parameter<Token<Label>> = {
  label: 'PIECE',
  description: "A piece's name or code.",
  names: ['piece'],
  read: (reader) => reader.label("a piece's name or code"),
  fits: () => true,
};

const SIDE_WORDS: ReadonlyMap<string, Side> = new Map([
  ['up', 'top'],
  ['down', 'bottom'],
  ['left', 'left'],
  ['right', 'right'],
  ['top', 'top'],
  ['bottom', 'bottom'],
]);

/** Accepts every word for a side, but completes only the four in `offered`. */
export function side(label: string, offered: readonly string[]): Parameter<Token<Side>> {
  const wordsOf = (all: Iterable<string>): Record<string, undefined> =>
    Object.fromEntries(Array.from(all, (word) => [word, undefined]));
  const list = listed(offered, 'or');
  const what = `a ${label.toLowerCase()}: ${list}`;
  const any = choice(label, `${list}.`, wordsOf(SIDE_WORDS.keys()), what);
  return {
    ...any,
    words: wordsOf(offered),
    read: (reader) => {
      const word = any.read(reader);
      return { ...word, value: SIDE_WORDS.get(word.value) ?? 'top' };
    },
  };
}
