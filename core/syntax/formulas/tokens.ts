import { QUOTED, type Word } from '../words';

const NAME_PART = String.raw`[\p{ID_Continue}.-]`;

/**
 * One token of a formula, after any spaces: a name, which may hold `-` and `.`; something that
 * starts like a number; or any other character.
 */
const TOKEN = new RegExp(
  String.raw`(?:[\p{L}_]|${QUOTED})${NAME_PART}*|[.\d０-９][\p{ID_Continue}.%]*|[^\s\u0085]`,
  'gsu',
);

/** Steps through the tokens of any text, valid or not. At its end, `text` is empty. */
export class FormulaTokens {
  text = '';
  /** On the line. */
  start: number;
  end: number;

  /** `offset` is where the formula stands on its line. */
  constructor(
    private readonly formula: string,
    private readonly offset: number,
  ) {
    this.start = this.end = offset;
    this.advance();
  }

  advance(): void {
    const { formula, offset } = this;
    let start = this.end - offset;
    while (formula[start] === ' ') start++;
    // Most tokens are one of these, and a pattern costs several times as much.
    if (start < formula.length && '()+-*/,'.includes(formula[start])) {
      this.text = formula[start];
    } else {
      TOKEN.lastIndex = start;
      const match = start < formula.length ? TOKEN.exec(formula) : null;
      this.text = match?.[0] ?? '';
      start = match?.index ?? this.end - offset;
    }
    this.start = offset + start;
    this.end = this.start + this.text.length;
  }
}

/** Returns all the tokens as objects. The parser steps through them instead, which is faster. */
export function formulaTokensOf(formula: string, offset = 0): Word[] {
  const tokens: Word[] = [];
  const next = new FormulaTokens(formula, offset);
  while (next.text !== '') {
    tokens.push({ text: next.text, start: next.start, end: next.end });
    next.advance();
  }
  return tokens;
}
