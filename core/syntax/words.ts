import type { Span } from '../findings/finding';
import { parseExact, type Exact } from '../geometry/exact';

/** A word as written, quotes included. `=` and `|` are words of their own. */
export interface Word extends Span {
  readonly text: string;
}

export interface LineWords {
  readonly words: readonly Word[];
  /** From `//` to the end of the line. */
  readonly comment?: Span;
}

const WORD = /\/\/|[=|]|(?:"(?:[^"\\]|\\.)*"?|[^\s\u0085,=|"/]|\/(?!\/))+/gs;

/** Splits any line, sound or not. A word such as `10x12` stays whole: see `separateNumbers`. */
export function wordsOf(line: string): LineWords {
  const words: Word[] = [];
  WORD.lastIndex = 0;
  for (let match = WORD.exec(line); match; match = WORD.exec(line)) {
    const { 0: text, index: start } = match;
    if (text === '//') return { words, comment: { start, end: line.length } };
    words.push({ text, start, end: start + text.length });
  }
  return { words };
}

export function readNumber(text: string): Exact | undefined {
  return parseExact(/[０-９]/.test(text) ? text.replace(/[０-９]/g, narrowed) : text);
}

function narrowed(digit: string): string {
  return digit.normalize('NFKC');
}

const TWO_NUMBERS = /^([-.\d０-９]+)[xX×]([-.\d０-９]+)$/;

/** Makes two words of each one like `10x12`. */
export function separateNumbers(words: readonly Word[]): Word[] {
  const separated: Word[] = [];
  for (const word of words) {
    const halves = TWO_NUMBERS.exec(word.text)?.slice(1);
    if (halves?.every((half) => readNumber(half) !== undefined)) {
      const [first, second] = halves;
      separated.push(
        { text: first, start: word.start, end: word.start + first.length },
        { text: second, start: word.end - second.length, end: word.end },
      );
    } else {
      separated.push(word);
    }
  }
  return separated;
}
