// Error recovery for a line whose first word is not a keyword.
import { didYouMean, listed, nearestSpelling } from '../diagnostics';
import { KEYWORDS, keywordsIn, OPTIONS, STATEMENTS, type Keyword } from './grammar';
import { foreignComment, isObviousTypo, quoted } from './hints';
import { broken, parseStatement, usagesOf } from './parse-statement';
import type { BrokenStatement, Home, LineError, Statement } from './statements';
import { wordsOf, type Word } from './words';

/** What the line would be with another text for its first word. */
interface Guess {
  readonly keyword: Keyword;
  readonly suggestion: string;
  readonly statement: Statement;
  /** Whether the line is read as that statement until it is fixed. */
  readonly isTaken: boolean;
}

/** `{76, 3, 17, 31}`, `76 3 17 31` or `Rect(76, 3, 17, 31)`, from a program's source. */
const PASTED_RECT = /^(?:[{[(]?|rect[{[(])-?[.\d]*$/i;

/** Endings that lengthen a keyword, as in `rectangles`, and are not the next word run into it. */
const LONGER_KEYWORD = /^(?:angle)?s?$/i;

export function parseUnknown(line: string, first: Word, rest: readonly Word[]): BrokenStatement {
  const keyword = { start: first.start, end: first.end };
  const unknown = { kind: 'broken', keyword, options: [] } as const;
  const comment = foreignComment(first);
  if (comment) return { ...unknown, error: comment };

  if (PASTED_RECT.test(first.text) && rest.length >= 3) {
    const message = `Expected a statement. Write a rectangle as: ${usagesOf('rect')}`;
    const end = rest[rest.length - 1].end;
    return { ...unknown, meant: 'rect', error: { code: 'syntax', ...keyword, end, message } };
  }

  const problem = `Unknown statement ${quoted(first)}.`;
  const guess = bestGuess(line, first, rest);
  if (guess) {
    const { suggestion, statement, isTaken } = guess;
    const message = problem + didYouMean(suggestion);
    const error: LineError = { code: 'syntax', ...keyword, message, suggestion };
    return isTaken ? broken(statement, error) : { ...unknown, error };
  }
  const expecting = (words: readonly string[]): string =>
    `${problem} Expected ${listed(words, 'or')}.`;
  const messageIn: Record<Home, string> = {
    layout: expecting(keywordsIn('layout')),
    puzzle: expecting([...keywordsIn('puzzle'), '|']),
    rules: expecting(keywordsIn('rules')),
  };
  const message = expecting([...KEYWORDS, '|']);
  return { ...unknown, error: { code: 'syntax', ...keyword, message, messageIn } };
}

/** One that makes the line valid, or else a typo in a line that has another mistake too. */
function bestGuess(line: string, first: Word, rest: readonly Word[]): Guess | undefined {
  const typo = asTypo(first, rest);
  const likelyTypo =
    typo && (typo.keyword === 'rect' || isObviousTypo(first.text, typo.keyword)) ? typo : undefined;
  const guesses = [asTwoWords(line, first), likelyTypo, asName(line, first, rest), typo];
  const valid = guesses.find((guess) => guess && guess.statement.kind !== 'broken');
  return valid ?? likelyTypo;
}

/** `rectdesk` or `field8x5`: the space is missing. */
function asTwoWords(line: string, first: Word): Guess | undefined {
  const lowered = first.text.toLowerCase();
  const keyword = KEYWORDS.find((it) => lowered.startsWith(it));
  if (!keyword) return undefined;
  const ending = first.text.slice(keyword.length);
  if (LONGER_KEYWORD.test(ending) || ending === keyword.at(-1)) return undefined;
  // The keyword is replaced by one letter and spaces, so that the other words keep their places.
  const split = first.start + keyword.length;
  const words = wordsOf('_'.padEnd(split) + line.slice(split)).words.slice(1);
  return {
    keyword,
    suggestion: `${first.text.slice(0, keyword.length)} ${ending}`,
    statement: parseStatement(keyword, { ...first, end: split }, words),
    isTaken: !STATEMENTS[keyword].opensSection || !/^\p{L}/u.test(ending),
  };
}

/**
 * A misspelt keyword is read as the one meant, so that the lines after it keep their meaning. But a
 * section that was never meant would hide diagnostics, so only a sure guess opens one.
 */
function asTypo(first: Word, rest: readonly Word[]): Guess | undefined {
  const keyword = nearestSpelling(first.text, KEYWORDS);
  if (!keyword) return undefined;
  const ending = first.text.slice(keyword.length);
  const startsWithIt = first.text.toLowerCase().startsWith(keyword);
  // What ran into the keyword is the user's text, which a suggestion must not drop.
  if (startsWithIt && !/^\D$/.test(ending) && !LONGER_KEYWORD.test(ending)) return undefined;
  const statement = parseStatement(keyword, first, rest);
  const isSure = statement.kind !== 'broken' && isObviousTypo(first.text, keyword);
  const isTaken = isSure || !STATEMENTS[keyword].opensSection;
  return { keyword, suggestion: keyword, statement, isTaken };
}

/** `player 50 50 5 5` or `aisle = 3`: the keyword is missing. */
function asName(line: string, first: Word, rest: readonly Word[]): Guess {
  const isValue = rest.at(0)?.text === '=' && !Object.hasOwn(OPTIONS, first.text.toLowerCase());
  const keyword = isValue ? 'let' : 'rect';
  const statement = parseStatement(keyword, first, wordsOf(`${keyword} ${line}`).words.slice(1));
  return { keyword, suggestion: `${keyword} ${first.text}`, statement, isTaken: false };
}
