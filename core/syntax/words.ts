import type { Span } from '../diagnostics';
import { ONE, parseExact, type Exact } from '../geometry';
import { readName } from '../scene';

/** A word as written, quotes included. `=` and `|` are words of their own. */
export interface Word extends Span {
  readonly text: string;
}

export interface LineWords {
  readonly words: readonly Word[];
  /** From `//` to the end of the line. */
  readonly comment?: Span;
}

/** The pattern of a text in quotes, whose closing one may be missing. */
export const QUOTED = String.raw`"(?:[^"\\]|\\.)*"?`;

const WORD = new RegExp(String.raw`//|[=|]|(?:${QUOTED}|[^\s\u0085,=|"/]|/(?!/))+`, 'gs');
const QUOTED_TEXT = new RegExp(QUOTED, 'ys');
const SEPARATOR = /[\s\u0085,|]/;
const UP_TO_COMMENT = new RegExp(String.raw`(?:${QUOTED}|[^"/]|/(?!/))*`, 'ys');

/**
 * Splits any line, valid or not. A formula is one word, spaces and all. A word such as `10x12`
 * stays whole: see `separateNumbers`.
 */
export function wordsOf(line: string): LineWords {
  const words: Word[] = [];
  const hasBrackets = line.includes('(');
  WORD.lastIndex = 0;
  for (let match = WORD.exec(line); match; match = WORD.exec(line)) {
    const start = match.index;
    let text = match[0];
    if (text === '//') return { words, comment: { start, end: line.length } };
    if (startsFormulaOfLet(words)) text = upToComment(line, start);
    else if (hasBrackets && words.length > 0 && text.includes('(')) text = bracketed(line, start);
    WORD.lastIndex = start + text.length;
    words.push({ text, start, end: WORD.lastIndex });
  }
  return { words };
}

function startsFormulaOfLet(before: readonly Word[]): boolean {
  return before.length === 3 && before[2].text === '=' && before[0].text.toLowerCase() === 'let';
}

function upToComment(line: string, start: number): string {
  UP_TO_COMMENT.lastIndex = start;
  UP_TO_COMMENT.test(line);
  return line.slice(start, UP_TO_COMMENT.lastIndex).trimEnd();
}

/** A bracket that is never closed takes the rest of the line, except its options and comment. */
function bracketed(line: string, start: number): string {
  let [at, depth] = [start, 0];
  for (; at < line.length; at++) {
    const character = line[at];
    if (character === '(') depth++;
    else if (character === ')' && depth > 0) depth--;
    else if (character === '"') at = endOfQuoted(line, at) - 1;
    else if (character === '=' || (character === '/' && line[at + 1] === '/')) break;
    else if (depth === 0 && (character === ' ' || SEPARATOR.test(character))) break;
  }
  const text = line.slice(start, at);
  if (depth === 0) return text;
  return line[at] === '=' ? withoutLastWord(text.trimEnd()) : text.trimEnd();
}

function endOfQuoted(text: string, start: number): number {
  QUOTED_TEXT.lastIndex = start;
  QUOTED_TEXT.test(text);
  return QUOTED_TEXT.lastIndex;
}

function withoutLastWord(text: string): string {
  const space = text.lastIndexOf(' ');
  return space < 0 ? text : text.slice(0, space).trimEnd();
}

export function isFormula(text: string): boolean {
  return text.startsWith('(');
}

export function isOperator(text: string): boolean {
  return /^[-+*/]$/.test(text);
}

/** The spaces and tabs that a line starts with. */
export function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? '';
}

/** Returns the column after a line's last word, which is before its comment. */
export function endOfLastWord(line: string): number {
  return wordsOf(line).words.at(-1)?.end ?? 0;
}

export function readNumber(text: string): Exact | undefined {
  if (/^\d{1,9}$/.test(text)) return Number(text) * ONE;
  return parseExact(/[０-９]/.test(text) ? text.replace(/[０-９]/g, narrowed) : text);
}

function narrowed(digit: string): string {
  return digit.normalize('NFKC');
}

/** A word of a rule is a name or a whole number, since label sets number their classes. */
export function readSelector(text: string): string | undefined {
  return /^\d+$/.test(text) ? text : readName(text);
}

/** A number or a formula in brackets. */
export function isNumeric(text: string): boolean {
  return isFormula(text) || readNumber(text) !== undefined;
}

/** Splits in two each word such as `10x12`, `(w)x12` or `(w)x(h)`. */
export function separateNumbers(words: readonly Word[]): Word[] {
  const separated: Word[] = [];
  for (const word of words) {
    const { text, start, end } = word;
    const times = timesSignIn(text);
    if (times < 0) separated.push(word);
    else {
      separated.push(
        { text: text.slice(0, times), start, end: start + times },
        { text: text.slice(times + 1), start: start + times + 1, end },
      );
    }
  }
  return separated;
}

const NUMBER_AND_TIMES = /^[-.\d０-９]+[xX×]/;

/** Returns the index of the `x` between a word's two numbers, or -1. */
function timesSignIn(text: string): number {
  const at = isFormula(text)
    ? endOfBrackets(text)
    : (NUMBER_AND_TIMES.exec(text)?.[0].length ?? 0) - 1;
  if (at < 0 || at === text.length || !'xX×'.includes(text[at])) return -1;
  return isNumeric(text.slice(0, at)) && isNumeric(text.slice(at + 1)) ? at : -1;
}

/** Returns the offset after the bracket that closes the first one, or -1. */
function endOfBrackets(text: string): number {
  for (let at = 0, depth = 0; at < text.length; at++) {
    if (text[at] === '"') at = endOfQuoted(text, at) - 1;
    else if (text[at] === '(') depth++;
    else if (text[at] === ')' && --depth === 0) return at + 1;
  }
  return -1;
}
