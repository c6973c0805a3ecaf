import { QUOTED } from '../words';

const NAME_PART = String.raw`[\p{ID_Continue}.-]`;

/**
 * One token of a formula, after any spaces: a name, which may hold `-` and `.`; something that
 * starts like a number; or any other character.
 */
const TOKEN = new RegExp(
  String.raw`(?:[\p{L}_]|${QUOTED})${NAME_PART}*|[.\d０-９][\p{ID_Continue}.%]*|[^\s\u0085]`,
  'gsu',
);

/** Steps through the tokens of any text, sound or not. At its end, `text` is empty. */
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
    TOKEN.lastIndex = this.end - this.offset;
    const match = TOKEN.exec(this.formula);
    this.text = match ? match[0] : '';
    this.start = match ? this.offset + match.index : this.end;
    this.end = this.start + this.text.length;
  }
}
