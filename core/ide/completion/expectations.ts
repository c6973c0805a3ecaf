// What may be written at the cursor. Completion turns this into a list.
import { lineInFile } from '../../diagnostics';
import { readName } from '../../scene';
import {
  keywordOf,
  keywordsIn,
  matchForm,
  meantKind,
  OPTIONS,
  optionsIn,
  rivalsOf,
  STATEMENTS,
  type Keyword,
  type NameKind,
  type OptionKey,
  type Slot,
  type Word,
} from '../../syntax';
import { homeAt, type Cursor } from '../cursor';
import { formsAt, type Typing } from './typing';

export type Expectation =
  | { readonly what: 'keyword'; readonly keyword: Keyword }
  | { readonly what: 'snippets' }
  | { readonly what: 'option' | 'value'; readonly key: OptionKey }
  | { readonly what: 'word'; readonly word: string; readonly description?: string }
  | { readonly what: 'names'; readonly kinds: readonly NameKind[] }
  /** The pieces' names that are worth completing in a picture. */
  | { readonly what: 'long-names' }
  /** The start of a number in a formula: a value, a rectangle or a function. */
  | { readonly what: 'operands' };

export function expectationsAt(cursor: Cursor, { before, word, after }: Typing): Expectation[] {
  if (before.length === 0) return lineStarts(cursor, after.length === 0);
  if (before[0].text === '|') return [{ what: 'long-names' }];
  const keyword = keywordOf(before[0].text);
  if (!keyword) return [];
  const options = (): Expectation[] => optionsLeft(cursor, keyword, [...before, ...after]);
  if (STATEMENTS[keyword].options.length > 0) {
    if (before.at(-1)?.text === '=') return valuesOf(keyword, before[before.length - 2]);
    if (before.some(({ text }) => text === '=')) return options();
  }

  const written = before.slice(1);
  const matches = formsAt(cursor, keyword)
    .map((form) => matchForm(form, written))
    .filter(({ fitting }) => fitting === written.length);
  const next = matches.flatMap(({ rest }) => rest.slice(0, 1));
  // A list that opens over a new name would turn Enter into the choice of an option.
  const isNaming = word.text !== '' && next.some(({ declares }) => declares);
  const mayEnd = matches.some(({ isWhole }) => isWhole);
  const names = next.flatMap(namesFor);
  const words = next.flatMap(({ words = {} }) =>
    Object.entries(words).map(([it, description]): Expectation => ({
      what: 'word',
      word: it,
      description,
    })),
  );
  return [...names, ...words, ...(mayEnd && !isNaming ? options() : [])];
}

/** The rectangle or `field` before the last dot of a formula's word, as it is written. */
export function ownerIn({ text }: Word): string | undefined {
  const owner = text.slice(0, Math.max(0, text.lastIndexOf('.')));
  return readName(owner) === undefined ? undefined : owner;
}

function lineStarts({ document, line }: Cursor, isAlone: boolean): Expectation[] {
  // The line above decides, since half a word such as `fiel` already opens a field of its own.
  const above = Math.max(0, line - 1);
  const home = homeAt(document, above);
  const field = document.fieldAt(above);
  const isInTest = field?.parsed.statements.some(
    (it) => lineInFile(field, it.line) < line && meantKind(it.statement) === 'test',
  );
  const keywords = keywordsIn(home)
    .filter((keyword) => (keyword === 'move' || keyword === 'expect' ? isInTest : true))
    .map((keyword): Expectation => ({ what: 'keyword', keyword }));
  return isAlone && home !== 'rules' ? [...keywords, { what: 'snippets' }] : keywords;
}

function valuesOf(keyword: Keyword, keyWord: Word): Expectation[] {
  const key = STATEMENTS[keyword].options.find((it) => it === keyWord.text.toLowerCase());
  return key ? [...namesFor(OPTIONS[key].value), { what: 'value', key }] : [];
}

function namesFor({ names, declares, takesFormula }: Slot): Expectation[] {
  if (takesFormula === 'bare') return [{ what: 'operands' }];
  return names && declares !== 'once' ? [{ what: 'names', kinds: names }] : [];
}

function optionsLeft(
  { document, line }: Cursor,
  keyword: Keyword,
  words: readonly Word[],
): Expectation[] {
  const { options } = STATEMENTS[keyword];
  const given = options.filter((key) =>
    words.some(({ text }, at) => text.toLowerCase() === key && words.at(at + 1)?.text === '='),
  );
  const suiting = optionsIn(keyword, homeAt(document, line));
  // These two make a puzzle of a field, so they are open to one that is not yet a layout's.
  const isOpen = given.every((key) => OPTIONS[key].only !== 'layout');
  return options
    .filter((key) => suiting.includes(key) || (isOpen && (key === 'slide' || key === 'like')))
    .filter((key) => OPTIONS[key].isRepeatable ?? !rivalsOf(key).some((it) => given.includes(it)))
    .filter((key) => [undefined, ...given].includes(OPTIONS[key].needs))
    .map((key) => ({ what: 'option', key }));
}
