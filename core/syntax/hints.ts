// Why a word is not what was expected, for the slips that people often make.
import type { Span } from '../findings/finding';
import { shortened } from '../findings/prose';
import type { LineError } from './statements';
import type { Word } from './words';

const FOREIGN_COMMENT = /^(#+|--+(?![\d.])|;(?=;*\p{L})|\/\*+)/iu;

export const NAME_WITH_SPACES = 'Put a name with spaces in double quotes.';

/** The error for a word that opens a comment in other languages, if this is one. */
export function foreignComment(word: Word): LineError | undefined {
  const opener = FOREIGN_COMMENT.exec(word.text)?.[0];
  if (opener === undefined) return undefined;
  const span: Span = { start: word.start, end: word.start + opener.length };
  const message = `Comments start with //, not ${shortened(opener)}.`;
  return { ...span, code: 'syntax', message, suggestion: '//' };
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
  if (/^[\p{L}_"].*\.\p{L}|.\(/u.test(text)) return 'A formula goes in round brackets.';
  if (/\d/.test(text)) return 'A number looks like 12, -3.5 or .5.';
  return undefined;
}

export function whyNoName(text: string): string {
  if (/^["].*\\.*["]$/s.test(text)) return 'In quotes, a backslash is written \\\\.';
  if (/^"[^"]*$/.test(text)) return 'Its closing quote is missing.';
  if (text.includes('"')) return 'Put a space before and after a name in quotes.';
  if (/^['`“”„‘’«]/.test(text)) return 'Names are quoted with straight double quotes: "like this".';
  return 'A name starts with a letter or _, and goes on with letters, digits, _, - and dots. Put any other name in double quotes.';
}
