import { didYouMean, listed, nearestSpelling, type Code, type Span } from '../../diagnostics';
import { MAX_EXACT } from '../../geometry';
import { quoted, whyNoName, whyNoNumber } from '../hints';
import { MAX_BRACKET_DEPTH, NUMBER_LIMIT } from '../limits';
import type { LineError } from '../statements';
import { readNumber, type Word } from '../words';
import { FUNCTION_NAMES, FUNCTIONS, MEASURES } from './formula';
import type { Formula, Operator } from './formula';
import { readReference } from './references';
import { FormulaTokens } from './tokens';

/** The formula of a `let`, which needs no brackets. */
export function parseFormula(word: Word): Formula | LineError {
  const parser = new FormulaParser(word);
  return parser.finish(parser.sum());
}

/** A formula that stands for a number. It returns what is inside the brackets. */
export function parseBracketed(word: Word): Formula | LineError {
  const parser = new FormulaParser(word);
  const [inside] = parser.bracketed(false);
  return parser.finish(inside, 'The whole formula goes in one pair of brackets.');
}

/** Stands in for what could not be read. */
const NOTHING: Formula = { kind: 'number', start: 0, end: 0, value: 0 };

/** Recursive descent. Only the first error is kept, and no loop goes on after it. */
class FormulaParser {
  private readonly token: FormulaTokens;
  private readonly previous = { start: 0, end: 0 };
  private error: LineError | undefined;
  private depth = 0;

  constructor(word: Word) {
    this.token = new FormulaTokens(word.text, word.start);
  }

  finish(formula: Formula, whyNoMore?: string): Formula | LineError {
    if (this.token.text !== '') this.failAfterOperand(whyNoMore);
    return this.error ?? formula;
  }

  sum(): Formula {
    return this.chain('sum', '+', '-');
  }

  /** From an opening bracket to its closing one. */
  bracketed(takesCommas: boolean): Formula[] {
    const { start, end } = this.token;
    if (++this.depth > MAX_BRACKET_DEPTH) {
      return [this.fail('limit', this.token, `Brackets may be at most ${MAX_BRACKET_DEPTH} deep.`)];
    }
    const operands: Formula[] = [];
    do {
      this.advance();
      operands.push(this.sum());
    } while (takesCommas && this.sees(','));
    if (this.sees(')')) this.advance();
    else if (this.sees('')) this.fail('syntax', { start, end }, 'This bracket is not closed.');
    else this.failAfterOperand();
    this.depth--;
    return operands;
  }

  private chain(kind: 'sum' | 'product', one: Operator, other: Operator): Formula {
    const first = this.link(kind);
    if (!this.sees(one) && !this.sees(other)) return first;
    const operands = [first];
    const operators: Operator[] = [];
    do {
      operators.push(this.sees(one) ? one : other);
      this.advance();
      operands.push(this.link(kind));
    } while (this.sees(one) || this.sees(other));
    // A grown array keeps spare room, which would be half the memory of a file of formulas.
    const { start } = first;
    return {
      kind,
      start,
      end: this.previous.end,
      operands: operands.slice(),
      operators: operators.slice(),
    };
  }

  private link(chain: 'sum' | 'product'): Formula {
    return chain === 'sum' ? this.chain('product', '*', '/') : this.signed();
  }

  private signed(): Formula {
    const { start } = this.token;
    let signs = 0;
    for (; this.sees('-'); signs++) this.advance();
    const operand = this.operand();
    if (signs === 0) return operand;
    // However many signs there are, two nodes will do.
    const negation: Formula = { kind: 'negation', start, end: operand.end, operand };
    return signs % 2 === 1 ? negation : { ...negation, operand: negation };
  }

  private operand(): Formula {
    const { text, start, end } = this.token;
    if (this.sees('(')) {
      const [operand] = this.bracketed(false);
      return { kind: 'brackets', start, end: this.previous.end, operand };
    }
    const node = readReference(text, start) ?? this.literal();
    this.advance();
    return node.kind === 'reference' && this.sees('(') ? this.call({ text, start, end }) : node;
  }

  private literal(): Formula {
    const { text, start, end } = this.token;
    const value = readNumber(text);
    if (value === undefined) return this.failForOperand();
    if (value > MAX_EXACT) return this.fail('limit', this.token, NUMBER_LIMIT);
    return { kind: 'number', start, end, value };
  }

  private call(word: Word): Formula {
    const lowered = word.text.toLowerCase();
    const name = FUNCTION_NAMES.find((known) => known === lowered);
    if (!name) {
      const meant = nearestSpelling(word.text, FUNCTION_NAMES);
      const advice = didYouMean(meant) || ` There are ${listed(FUNCTION_NAMES)}.`;
      return this.fail('syntax', word, `Unknown function ${quoted(word)}.${advice}`, meant);
    }
    const operands = this.bracketed(true);
    const takesOne = FUNCTIONS[name] === 'one';
    if (takesOne !== (operands.length === 1)) {
      const takes = takesOne ? 'one number' : 'two or more numbers, with commas between';
      this.fail('syntax', word, `${name} takes ${takes}.`);
    }
    return { kind: 'call', start: word.start, end: this.previous.end, name, operands };
  }

  private failForOperand(): Formula {
    const { token } = this;
    const expected = 'Expected a number, a name or a bracket';
    if (token.text === '') return this.fail('syntax', this.previous, `${expected} after this.`);
    const closingQuote = token.text.lastIndexOf('"');
    if (closingQuote > 0 && token.text[closingQuote + 1] === '.') {
      const [start, written] = [token.start + closingQuote + 2, token.text.slice(closingQuote + 2)];
      const meant = nearestSpelling(written, MEASURES);
      const message = `Expected ${listed(MEASURES, 'or')} after the dot.${didYouMean(meant)}`;
      const isTypo = meant !== undefined && !/-[\d.]*$/.test(written);
      return isTypo
        ? this.fail('syntax', { start, end: token.end }, message, meant)
        : this.fail('syntax', token, message);
    }
    const why = /^["'“‘]/.test(token.text) ? whyNoName(token.text) : whyNoNumber(token.text);
    return this.fail('syntax', token, `${expected}, not ${quoted(token)}. ${why ?? ''}`.trim());
  }

  private failAfterOperand(why = whyNoOperator(this.token.text)): void {
    this.fail('syntax', this.token, `Unexpected ${quoted(this.token)}. ${why}`);
  }

  private sees(text: string): boolean {
    return this.token.text === text && !this.error;
  }

  private advance(): void {
    this.previous.start = this.token.start;
    this.previous.end = this.token.end;
    this.token.advance();
  }

  private fail(code: Code, { start, end }: Span, message: string, suggestion?: string): Formula {
    this.error ??= { code, start, end, message, suggestion };
    return NOTHING;
  }
}

function whyNoOperator(text: string): string {
  if (text === ')') return 'No bracket is open.';
  if (text === ',') return 'A formula is one number, and decimals take a point, not a comma.';
  if (text === '[') return 'The name of one copy goes in quotes: "rack[3]".left.';
  if (/^[−–—－]/.test(text)) return 'Write a minus sign as -.';
  return 'Expected +, -, * or / before it, or the end of the formula.';
}
