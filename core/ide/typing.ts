import { separateNumbers, wordsOf, type Word } from '../syntax/words';
import type { Cursor } from './cursor';

/** A line's words, as they stand around the cursor. */
export interface Typing {
  readonly before: readonly Word[];
  /** The word that the cursor is in or just after. Between words it is empty. */
  readonly word: Word;
  readonly after: readonly Word[];
}

/** Undefined in a comment. */
export function typingAt({ text, character }: Cursor): Typing | undefined {
  const { words: whole, comment } = wordsOf(text);
  if (comment && character > comment.start) return undefined;
  const words = separateNumbers(whole);
  const word = words.find(
    (it) => it.start < character && character <= it.end && it.text !== '=' && it.text !== '|',
  ) ?? { text: '', start: character, end: character };
  return {
    before: words.filter(({ end }) => end <= word.start),
    word,
    after: words.filter(({ start }) => start >= word.end),
  };
}
