// A line word by word, as the parser takes it, whether it is valid, broken or half typed.
import { keywordOf, likeliestForms, matchForm, OPTIONS, STATEMENTS } from './grammar';
import type { Keyword, Parameter, Slot } from './grammar';
import { parseLine } from './parse-line';
import { splitStatement, type StatementWords } from './parse-statement';
import { meantKind } from './statements';
import { wordsOf, type Word } from './words';

export interface TypedLine extends StatementWords {
  /** The statement that it is, or was meant to be. */
  readonly keyword: Keyword;
  readonly first: Word;
}

export interface FilledSlot {
  readonly word: Word;
  readonly slot: Parameter | Slot;
}

/** Returns undefined for a row, and for a line that is not a statement. */
export function typedLineOf(line: string): TypedLine | undefined {
  const { words } = wordsOf(line);
  const first = words.at(0);
  if (!first || first.text === '|') return undefined;
  const keyword = keywordOf(first.text) ?? misspeltKeyword(line, first);
  return keyword && { keyword, first, ...splitStatement(keyword, words.slice(1)) };
}

/** The words that have a place in the statement or its options, from left to right. */
export function slotsOf({ keyword, operands, options }: TypedLine): FilledSlot[] {
  const [form] = likeliestForms<unknown>(STATEMENTS[keyword].forms, operands);
  const slots = matchForm(form, operands).parameters.map((slot, at): FilledSlot => ({
    word: operands[at],
    slot,
  }));
  for (const { key, values } of options) {
    if (!key) continue;
    const slot = OPTIONS[key].value;
    for (const word of values.slice(0, slot.isPair ? 2 : 1)) slots.push({ word, slot });
  }
  return slots;
}

/** Only where the whole first word stands for it, so that the words after it are its own. */
function misspeltKeyword(line: string, first: Word): Keyword | undefined {
  const statement = parseLine(line);
  if (statement?.kind !== 'broken' || statement.keyword.end !== first.end) return undefined;
  const kind = meantKind(statement);
  return kind !== 'row' && statement.error.suggestion === kind ? kind : undefined;
}
