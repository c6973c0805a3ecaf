// What may be written at the cursor. Completion turns this into a list.
import type { RectsDocument } from '../document/document';
import type { Field } from '../model/field';
import { DIRECTION_WORDS, SIDES } from '../puzzle/notation';
import { KEYWORDS, OPTION_ONLY, OVERLAP_OPTIONS } from '../syntax/grammar';
import { OPTIONS, STATEMENTS, type Keyword } from '../syntax/grammar';
import { meantKind, type OptionKey } from '../syntax/statements';
import type { Word } from '../syntax/words';
import type { Cursor } from './cursor';
import { formsOf, keywordOf, parameterAfter, type Parameter } from './forms';
import { ALLOW_KINDS, type NameKind } from './mentions';
import type { Typing } from './typing';

export type Expectation =
  | { readonly what: 'keyword'; readonly keyword: Keyword }
  | { readonly what: 'snippets' }
  | { readonly what: 'option' | 'value'; readonly key: OptionKey }
  | { readonly what: 'word'; readonly word: string; readonly says?: string }
  | { readonly what: 'names'; readonly kinds: readonly NameKind[] }
  /** The pieces' names that are worth completing in a picture. */
  | { readonly what: 'long-names' };

export function expectationsAt(
  document: RectsDocument,
  cursor: Cursor,
  typing: Typing,
): Expectation[] {
  const { before, word, after } = typing;
  if (before.length === 0) return lineStarts(document, cursor.line, after.length === 0);
  if (before[0].text === '|') return [{ what: 'long-names' }];
  const keyword = keywordOf(before[0]);
  if (!keyword) return [];
  if (before.at(-1)?.text === '=') return valuesOf(keyword, before[before.length - 2]);

  const field = cursor.placed?.field;
  const options = (): Expectation[] => optionsLeft(keyword, field, [...before, ...after]);
  if (before.some(({ text }) => text === '=')) return options();

  const rests = formsOf(keyword, field).flatMap((form) => {
    const next = parameterAfter(form, before.slice(1));
    return next === undefined ? [] : [form.slice(next)];
  });
  const nextParameters = rests.flatMap((rest) => rest.slice(0, 1));
  // A list that opens over a new name would turn Enter into the choice of an option.
  const isNaming = word.text !== '' && nextParameters.some(({ takes }) => takes === 'new-name');
  const mayEnd = rests.some((rest) => rest.every(({ isOptional }) => isOptional));
  return [...nextParameters.flatMap(expectationsOf), ...(mayEnd && !isNaming ? options() : [])];
}

function lineStarts(document: RectsDocument, line: number, isAlone: boolean): Expectation[] {
  // The line above decides, since half a word such as `fiel` already opens a field of its own.
  const placed = document.fieldAt(line - 1) ?? document.fieldAt(line);
  const kind = placed?.kind ?? 'layout';
  const isInTest = placed?.field.statements.some(
    (it) => placed.firstLine + it.line < line && meantKind(it.statement) === 'test',
  );
  const keywords = KEYWORDS.filter((keyword) => (STATEMENTS[keyword].only ?? kind) === kind)
    .filter((keyword) => (keyword === 'move' || keyword === 'expect' ? isInTest : true))
    .map((keyword): Expectation => ({ what: 'keyword', keyword }));
  return isAlone ? [...keywords, { what: 'snippets' }] : keywords;
}

function valuesOf(keyword: Keyword, keyWord: Word): Expectation[] {
  const key = STATEMENTS[keyword].options.find((it) => it === keyWord.text.toLowerCase());
  if (key === 'tag') return [{ what: 'names', kinds: ['tag'] }];
  if (key === 'in') return [{ what: 'names', kinds: ['rectangle'] }];
  return key ? [{ what: 'value', key }] : [];
}

function optionsLeft(
  keyword: Keyword,
  field: Field | undefined,
  words: readonly Word[],
): Expectation[] {
  const { options } = STATEMENTS[keyword];
  const given = options.filter((key) =>
    words.some(({ text }, at) => text.toLowerCase() === key && words.at(at + 1)?.text === '='),
  );
  const hasRule = given.some((key) => OVERLAP_OPTIONS.includes(key));
  const kind = field?.kind ?? 'layout';
  return options
    .filter((key) => (key === 'slide' ? !hasRule : (OPTION_ONLY[key] ?? kind) === kind))
    .filter((key) => OPTIONS[key].isRepeatable ?? !given.includes(key))
    .filter((key) => !(hasRule && OVERLAP_OPTIONS.includes(key)))
    .map((key) => ({ what: 'option', key }));
}

function expectationsOf({ takes, label, says }: Parameter): Expectation[] {
  switch (takes) {
    case 'its-label':
      return [{ what: 'word', word: label, says }];
    case 'side':
    case 'direction':
      return (takes === 'side' ? SIDES : DIRECTION_WORDS).map((word) => ({ what: 'word', word }));
    case 'layer':
    case 'piece':
      return [{ what: 'names', kinds: [takes] }];
    case 'piece-or-star':
      return [
        { what: 'names', kinds: ['piece'] },
        { what: 'word', word: '*', says: 'Any piece.' },
      ];
    case 'allow-word':
      return [
        { what: 'names', kinds: ALLOW_KINDS },
        { what: 'word', word: '*', says: 'Every rectangle.' },
      ];
    case 'number':
    case 'new-name':
      return [];
  }
}
