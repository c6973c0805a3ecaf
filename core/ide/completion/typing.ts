// What is being typed at the cursor, for completion and signature help.
import { RULES } from '../../puzzle';
import {
  CELLS,
  formulaTokensOf,
  isFormula,
  optionOf,
  separateNumbers,
  slotsOf,
  STATEMENTS,
  typedLineOf,
  wordsOf,
  type Form,
  type Keyword,
  type Word,
} from '../../syntax';
import type { Cursor } from '../cursor';

/** Words, or a formula's tokens, as they stand around the cursor. */
export interface Typing {
  readonly before: readonly Word[];
  /** The one that the cursor is in or just after. Between two it is empty. */
  readonly word: Word;
  readonly after: readonly Word[];
}

/** Returns undefined in a comment. */
export function typingAt({ text, character }: Cursor): Typing | undefined {
  const { words, comment } = wordsOf(text);
  if (comment && character > comment.start) return undefined;
  return around(separateNumbers(words), character, /^[=|]$/);
}

/** Returns undefined unless the cursor is inside a formula, closed or not. */
export function formulaTypingAt({ text, character }: Cursor): Typing | undefined {
  const typed = typedLineOf(text);
  const filled = typed && slotsOf(typed).findLast(({ word }) => word.start < character);
  if (!filled) return undefined;
  const { word, slot } = filled;
  const isBare = slot.takesFormula === 'bare';
  if (!isBare && !(slot.takesFormula && isFormula(word.text))) return undefined;
  if (text.slice(word.end, character).trim() !== '') return undefined;

  const typing = around(formulaTokensOf(word.text, word.start), character, /^[-+*/(),]$/);
  const count = (bracket: string): number =>
    typing.before.filter((it) => it.text === bracket).length;
  return isBare || count('(') > count(')') ? typing : undefined;
}

/** Returns the forms of a statement that apply under the puzzle's sliding rule. */
export function formsAt({ field }: Cursor, keyword: Keyword): Form[] {
  const puzzle = field?.kind === 'puzzle' ? field.check.puzzle : undefined;
  const rule = puzzle?.rule ?? optionOf(field?.parsed.options ?? [], 'slide')?.value ?? 'step';
  const { subject, takesCells } = RULES[rule];
  const forms: readonly Form[] = STATEMENTS[keyword].forms;
  return forms
    .filter(({ hasWho }) => hasWho !== (subject === 'board'))
    .map((form) => ({
      ...form,
      parameters: form.parameters.filter((it) => takesCells || it !== CELLS),
    }));
}

function around(words: readonly Word[], character: number, punctuation: RegExp): Typing {
  const word = words.find(
    (it) => it.start < character && character <= it.end && !punctuation.test(it.text),
  ) ?? { text: '', start: character, end: character };
  return {
    before: words.filter(({ end }) => end <= word.start),
    word,
    after: words.filter(({ start }) => start >= word.end),
  };
}
