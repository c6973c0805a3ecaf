import type { Hover, Position } from 'vscode-languageserver-types';
import type { PlacedField, RectsDocument } from '../document/document';
import { placeOf, type Span } from '../findings/finding';
import { STATEMENTS } from '../syntax/grammar';
import { usagesOf } from '../syntax/parse-statement';
import { separateNumbers, wordsOf, type Word } from '../syntax/words';
import { cursorAt, spanAt, type Cursor } from './cursor';
import { formsOf, keywordOf } from './forms';
import { describeLayoutLine, describeLayoutName } from './hover-layout';
import { describeCellAt, describePuzzleName } from './hover-puzzle';
import { explain, meaningOfChoice, OPTION_MANUAL, STATEMENT_MANUAL } from './manual';
import type { Markup } from './markup';
import { mentionAt, type Mention } from './mentions';
import { rangeOf } from './ranges';

export interface Description extends Span {
  readonly paragraphs: readonly string[];
}

export function hoverAt(
  document: RectsDocument,
  position: Position,
  markup: Markup,
): Hover | undefined {
  const cursor = cursorAt(document, position);
  const description = cursor && describe(cursor, markup);
  if (!description || description.paragraphs.length === 0) return undefined;
  return {
    range: rangeOf(placeOf(position.line, description)),
    contents: markup.content(description.paragraphs),
  };
}

function describe(cursor: Cursor, markup: Markup): Description | undefined {
  const { placed, line, character } = cursor;
  if (placed?.kind === 'puzzle') {
    const cell = describeCellAt(placed, line - placed.firstLine, character, markup);
    if (cell) return cell;
  }
  const mention = mentionAt(cursor);
  if (placed && mention) return { ...mention, paragraphs: describeName(placed, mention, markup) };

  const words = separateNumbers(wordsOf(cursor.text).words);
  const word = spanAt(
    words.filter(({ text }) => text !== '='),
    character,
  );
  return word && { ...word, paragraphs: describeWord(cursor, words, words.indexOf(word), markup) };
}

function describeName(placed: PlacedField, mention: Mention, markup: Markup): string[] {
  return placed.kind === 'layout'
    ? describeLayoutName(placed, mention, markup)
    : describePuzzleName(placed, mention, markup);
}

/** It goes by the words alone, so that it also explains a line that is not right yet. */
function describeWord(
  cursor: Cursor,
  words: readonly Word[],
  at: number,
  markup: Markup,
): string[] {
  if (words[0].text === '|') return at === 0 ? explain(STATEMENT_MANUAL.row, markup) : [];
  const keyword = keywordOf(words[0]);
  if (!keyword) return [];
  const lowered = (index: number): string => words.at(index)?.text.toLowerCase() ?? '';
  const [usage, { options }] = [usagesOf(keyword), STATEMENTS[keyword]];

  const isValue = at > 0 && lowered(at - 1) === '=';
  if (isValue || (at > 0 && lowered(at + 1) === '=')) {
    const keyAt = isValue ? at - 2 : at;
    const key = options.find((option) => option === lowered(keyAt));
    if (!key) return [];
    const value = lowered(keyAt + 2);
    const meaning = meaningOfChoice(key, value);
    const [says, example] = explain(OPTION_MANUAL[key], markup);
    return meaning ? [says, markup.prose(`\`${value}\`: ${meaning}`), example] : [says, example];
  }

  const { placed } = cursor;
  const isFixedWord = formsOf(keyword, placed?.field)
    .flat()
    .some(({ takes, label }) => takes === 'its-label' && label === lowered(at));
  const manual = [markup.code(usage), ...explain(STATEMENT_MANUAL[keyword], markup)];
  if (isFixedWord) return manual;
  if (placed?.kind !== 'layout') return at === 0 ? manual : [];
  const subject = describeLayoutLine(placed, cursor.line - placed.firstLine, markup);
  if (at > 0) return subject;
  // With no name, the keyword stands for the rectangle too, as it does in a warning.
  return /^[-.\d]/.test(lowered(1)) ? [...subject, ...manual] : manual;
}
