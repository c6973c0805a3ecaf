// Explanations for common typos, which error messages append.
import { nearestSpelling, shortened, type Span } from '../diagnostics';
import { isBareName } from '../scene';
import type { LineError } from './statements';
import { isOperator, type Word } from './words';

const FOREIGN_COMMENT = /^(#+|--+(?![\d.])|;(?=;*\p{L})|\/\*+)/iu;

export const NAME_WITH_SPACES = 'Put a name with spaces in double quotes.';
const FORMULA_IN_BRACKETS = 'A formula goes in round brackets.';

/** The error for a word that opens a comment in other languages, if this is one. */
export function foreignComment(word: Word): LineError | undefined {
  const opener = FOREIGN_COMMENT.exec(word.text)?.[0];
  if (opener === undefined) return undefined;
  const span: Span = { start: word.start, end: word.start + opener.length };
  const message = `Comments start with //, not ${shortened(opener)}.`;
  return { ...span, code: 'syntax', message, suggestion: '//' };
}

/** The error for `#3` or `rack[3]`, which are how messages show rectangles, if this is one. */
export function shownName({ text, start, end }: Word): LineError | undefined {
  if (/^#\d+$/.test(text)) {
    const message = `${shortened(text)} is only how a rectangle with no name is shown. Give it one, as in rect desk 0 0 2 1, and write that name here.`;
    return { code: 'syntax', start, end, message };
  }
  if (!text.endsWith(']') || !/^[^"[]+(\[\d+\])+$/.test(text)) return undefined;
  const suggestion = JSON.stringify(text);
  const message = `The name of one copy goes in quotes: ${shortened(suggestion)}.`;
  return { code: 'syntax', start, end, message, suggestion };
}

/** The fixed word that was probably meant, with a space after it where a number ran into it. */
export function correctedSpelling(text: string, choices: readonly string[]): string | undefined {
  const [, word, number] = /^(\p{L}+)(-?\d.*)$/u.exec(text) ?? [text, text, ''];
  const meant = nearestSpelling(word, choices);
  return meant && `${meant} ${number}`.trimEnd();
}

/**
 * Whether a typo is unambiguous: it has the meant word's own letters, with one dropped,
 * doubled or swapped. `layr` is such a typo for `layer`, but `player` and `laser` are not.
 */
export function isObviousTypo(typed: string, meant: string): boolean {
  return Array.from(typed.toLowerCase()).every((letter) => meant.includes(letter));
}

/** A word as a message quotes it. Characters that cannot be seen are spelt out. */
export function quoted(word: Word): string {
  const visible = shortened(word.text).replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, (hidden) => {
    const point = hidden.codePointAt(0) ?? 0;
    return `<U+${point.toString(16).toUpperCase().padStart(4, '0')}>`;
  });
  return `'${visible}'`;
}

export function whyNoNumber(text: string): string | undefined {
  if (/^[-.\d]+e[-+]?\d+$/i.test(text)) return 'Write the number out, without an exponent.';
  if (/^[−–—－]/.test(text)) return 'Write a minus sign as -.';
  if (text.includes(';')) return 'Separate words with spaces or commas, not semicolons.';
  if (/^[xX×]$/.test(text)) return 'Write a size as 10x12 or as 10 12.';
  if (/^-?[.\d]*\d[\p{L}%]+$/u.test(text)) return 'Numbers have no unit.';
  if (/\d/.test(text)) return 'A number looks like 12, -3.5 or .5.';
  return undefined;
}

/** The same, where a formula may stand. */
export function whyNoQuantity(text: string, usage: string): string | undefined {
  const isArithmetic = isOperator(text) || /^[\p{L}_"].*\.\p{L}|.[(*/]|[^eE]\+/u.test(text);
  if (isArithmetic) return FORMULA_IN_BRACKETS;
  const value = isBareName(text) ? `A value goes in round brackets. Write: ${usage}` : undefined;
  return whyNoNumber(text) ?? value;
}

/** For a name that stands after a line's own, before these words. */
export function whySecondName(after: readonly Word[]): string {
  return after.some(({ text }) => isOperator(text)) ? FORMULA_IN_BRACKETS : NAME_WITH_SPACES;
}

export function whyNoName(text: string): string {
  if (/^["].*\\.*["]$/s.test(text)) return 'In quotes, a backslash is written \\\\.';
  if (/^"[^"]*$/.test(text)) return 'Its closing quote is missing.';
  if (text.includes('"')) return 'Put a space before and after a name in quotes.';
  if (/^['`“”„‘’«]/.test(text)) return 'Names are quoted with straight double quotes: "like this".';
  return 'A name starts with a letter or _, and goes on with letters, digits, _, - and dots. Put any other name in double quotes.';
}
