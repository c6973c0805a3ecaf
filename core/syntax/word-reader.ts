import { didYouMean, listed, type Code, type Span } from '../diagnostics';
import { MAX_EXACT, ONE, type Exact } from '../geometry';
import type { Formula } from './formulas/formula';
import { parseBracketed, parseFormula } from './formulas/parse-formula';
import { foreignComment, quoted, correctedSpelling, shownName } from './hints';
import { whyNoName, whyNoNumber, whyNoQuantity } from './hints';
import { NUMBER_LIMIT } from './limits';
import { readName } from '../scene';
import type { Home, Label, LineError, Name, Quantity, Token } from './statements';
import { isFormula, isNumeric, readNumber, readSelector, type Word } from './words';

/**
 * Reads a line's words in order. Only the first error is kept, and a read that fails returns an
 * empty token, so that a statement's parser reads straight through with no error handling.
 */
export class WordReader {
  error: LineError | undefined;
  /** The word to be read next. */
  next = 0;

  /** `lineEnd` is what to point at when a word is missing; `usage` is then shown. */
  constructor(
    readonly words: readonly Word[],
    private readonly lineEnd: Span,
    private readonly usage: () => string,
    private readonly home?: Home,
  ) {}

  get remaining(): number {
    return Math.max(0, this.words.length - this.next);
  }

  peek(): Word | undefined {
    return this.words.at(this.next);
  }

  seesNumber(): boolean {
    return isNumeric(this.peek()?.text ?? '');
  }

  skip(): void {
    this.next++;
  }

  fail(code: Code, span: Span, message: string, suggestion?: string): void {
    this.error ??= { code, start: span.start, end: span.end, message, suggestion };
  }

  /** Takes the next word, if `read` accepts it. */
  take<Value>(
    what: string,
    read: (text: string) => Value | undefined,
    whyNot: (text: string) => string | undefined,
  ): Token<Value> | undefined {
    const word = this.words.at(this.next++);
    if (!word) {
      this.fail('syntax', this.lineEnd, `Expected ${what}. Write: ${this.usage()}`);
      return undefined;
    }
    const value = read(word.text);
    if (value !== undefined) return { value, start: word.start, end: word.end };
    this.error ??= foreignComment(word);
    const why = whyNot(word.text) ?? `Write: ${this.usage()}`;
    this.fail('syntax', word, `Expected ${what}, not ${quoted(word)}. ${why}`);
    return undefined;
  }

  /** A typed number. */
  number(what: string, whyNot = whyNoNumber): Token<Exact> {
    const word = this.peek();
    if (word && isFormula(word.text)) {
      const code = this.home === 'puzzle' ? 'wrong-kind' : 'syntax';
      const why = this.home === 'puzzle' ? ' Formulas belong in layouts.' : '';
      this.fail(code, word, `${what} must be a typed number.${why}`);
    }
    const token = this.take(`a number for ${what}`, readNumber, whyNot);
    if (!token) return emptyToken(0);
    if (Math.abs(token.value) <= MAX_EXACT) return token;
    this.fail('limit', token, NUMBER_LIMIT);
    return emptyToken(0);
  }

  /** A typed number or, in brackets, a formula. A formula's NaN passes every check of a range. */
  quantity(what: string): Quantity {
    const word = this.peek();
    if (!word || this.home === 'rules') return this.number(what);
    if (!isFormula(word.text)) return this.number(what, (it) => whyNoQuantity(it, this.usage()));
    this.skip();
    const formula = this.valid(parseBracketed(word));
    return formula ? { value: NaN, start: word.start, end: word.end, formula } : emptyToken(0);
  }

  /** A formula that needs no brackets. */
  formula(): Formula {
    const word = this.peek();
    this.take('a formula', String, () => undefined);
    return (word && this.valid(parseFormula(word))) ?? { kind: 'number', ...emptyToken(0) };
  }

  private valid(parsed: Formula | LineError): Formula | undefined {
    if ('kind' in parsed) return parsed;
    this.error ??= parsed;
    return undefined;
  }

  /** A width or height. */
  size(what: string): Quantity {
    const token = this.quantity(what);
    if (token.value <= 0) this.fail('bad-size', token, `${what} must be above 0.`);
    return token;
  }

  atLeastZero(what: string, code: Code = 'syntax'): Quantity {
    const token = this.quantity(what);
    if (token.value < 0) this.fail(code, token, `${what} must be at least 0.`);
    return token;
  }

  wholeNumber(what: string, least = -Infinity, code: Code = 'syntax'): Token<number> {
    const token = this.number(what);
    const value = token.value / ONE;
    if (token.value % ONE !== 0) this.fail('syntax', token, `${what} must be a whole number.`);
    if (value < least) this.fail(code, token, `${what} must be at least ${least}.`);
    return { ...token, value };
  }

  name(what: string): Name {
    const word = this.peek();
    if (word) this.error ??= shownName(word);
    return this.take(what, readName, whyNoName) ?? emptyToken('');
  }

  /** A word of a rule. */
  selector(what: string): Name {
    const word = this.peek();
    if (word) this.error ??= shownName(word);
    return this.take(what, readSelector, whyNoName) ?? emptyToken('');
  }

  /** Any word, or any text in quotes. */
  text(what: string): Token<string> {
    const read = (word: string): string | undefined => (word.includes('"') ? readName(word) : word);
    return this.take(what, read, whyNoName) ?? emptyToken('');
  }

  /** A piece's name or colour code. */
  label(what: string): Token<Label> {
    return this.seesNumber() ? this.wholeNumber('A colour code', 0) : this.name(what);
  }

  /** `*` as a token with no value, or else what `read` takes. */
  starOr<Value>(read: () => Token<Value>): Token<Value | undefined> {
    const word = this.peek();
    if (word?.text !== '*') return read();
    this.skip();
    return { value: undefined, start: word.start, end: word.end };
  }

  /** One of some fixed words, in any letter case. */
  choice<Choice extends string>(choices: readonly Choice[], what?: string): Token<Choice> {
    const word = this.peek();
    const expected = what ?? listed(choices, 'or');
    const read = (text: string): Choice | undefined => {
      const lowered = text.toLowerCase();
      return choices.find((choice) => choice === lowered);
    };
    const suggestion = word && !read(word.text) ? correctedSpelling(word.text, choices) : undefined;
    if (word && suggestion) {
      const message = `Expected ${expected}, not ${quoted(word)}.${didYouMean(suggestion)}`;
      this.fail('syntax', word, message, suggestion);
    }
    return this.take(expected, read, () => undefined) ?? emptyToken(choices[0]);
  }

  /** Fails if any word is left. */
  end(why?: string): void {
    const word = this.peek();
    if (!word) return;
    this.error ??= foreignComment(word);
    this.fail('syntax', word, `Unexpected ${quoted(word)}. ${why ?? `Write: ${this.usage()}`}`);
  }
}

function emptyToken<Value>(value: Value): Token<Value> {
  return { value, start: 0, end: 0 };
}

/** Whether a token stands for a word that was missing or wrong. */
export function isEmptyToken(token: Span): boolean {
  return token.start === token.end;
}
