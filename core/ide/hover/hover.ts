import type { Hover, Position } from 'vscode-languageserver-types';
import type { RectsDocument } from '../../document';
import { lineInField, placeOf, rangeOf, type Span } from '../../diagnostics';
import {
  isFixedWord,
  isNumeric,
  keywordOf,
  likeliestForms,
  OPTIONS,
  slotsOf,
  STATEMENTS,
  typedLineOf,
  usagesOf,
  wordsOf,
  type Form,
  type OptionWords,
  type TypedLine,
} from '../../syntax';
import { cursorAt, spanAt, type Cursor } from '../cursor';
import { explain, type Markup } from '../markup';
import { mentionAt, type Mention } from '../names/mentions';
import { firstDeclaration, scopeOf } from '../names/scopes';
import { describeFormulaAt, describeValue } from './formulas';
import { describeLayoutLine, describeLayoutName } from './layouts';
import { describeCellAt, describePuzzleName } from './puzzles';

interface Description extends Span {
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
  const { field, line, character } = cursor;
  const cell =
    field?.kind === 'puzzle' && describeCellAt(field, lineInField(field, line), character, markup);
  if (cell) return cell;
  const mention = mentionAt(cursor);
  // The dot after a rectangle's name already belongs to its measure.
  if (mention && (!mention.isMeasured || character < mention.end)) {
    return { ...mention, paragraphs: describeName(cursor.document, mention, markup) };
  }
  return describeFormulaAt(cursor, markup) ?? describeWord(cursor, markup);
}

function describeName(document: RectsDocument, mention: Mention, markup: Markup): string[] {
  if (mention.kinds[0] === 'value') return describeValue(document, mention, markup);
  const isLike = mention.kinds[0] === 'field' && !mention.declares;
  const subject = isLike
    ? firstDeclaration(document, mention, scopeOf(document, mention))
    : mention;
  const field = subject && document.fieldAt(subject.line);
  if (!field) return [];
  return field.kind === 'layout'
    ? describeLayoutName(field, subject, markup)
    : describePuzzleName(field, subject, markup);
}

/** Uses only the words, so that it also explains a line that has an error. */
function describeWord(cursor: Cursor, markup: Markup): Description | undefined {
  const { text, character } = cursor;
  const first = spanAt(wordsOf(text).words.slice(0, 1), character);
  if (first?.text === '|') return { ...first, paragraphs: explain(STATEMENTS.row, markup) };
  const typed = typedLineOf(text);
  if (!typed || !keywordOf(typed.first.text)) return undefined;

  for (const option of typed.options) {
    const word = spanAt([option.keyWord, ...option.values], character);
    if (word) return { ...word, paragraphs: describeOption(option, markup) };
  }
  const word = first ?? spanAt(typed.operands, character);
  if (!word) return undefined;
  const { field } = cursor;
  const subject = (): string[] =>
    field?.kind === 'layout'
      ? describeLayoutLine(field, lineInField(field, cursor.line), markup)
      : [];
  if (first) {
    // With no name, the keyword stands for the rectangle too, as it does in a warning.
    const isNameless = typed.keyword === 'route' || isNumeric(typed.operands.at(0)?.text ?? '');
    return { ...word, paragraphs: [...(isNameless ? subject() : []), ...manualOf(typed, markup)] };
  }
  const fixed = slotsOf(typed).find((it) => it.word.start === word.start)?.slot;
  const isFixed = fixed && 'label' in fixed && isFixedWord(fixed);
  return { ...word, paragraphs: isFixed ? manualOf(typed, markup) : subject() };
}

/** With the form that the line has, or all if it has no words yet. */
function manualOf({ keyword, operands }: TypedLine, markup: Markup): string[] {
  const all: readonly Form[] = STATEMENTS[keyword].forms;
  const forms = operands.length > 0 ? likeliestForms(all, operands) : all;
  const usages = forms.map((form) => markup.code(usagesOf(keyword, [form])));
  return [usages.join(', '), ...explain(STATEMENTS[keyword], markup)];
}

function describeOption({ key, values }: OptionWords, markup: Markup): string[] {
  if (!key) return [];
  const value = values.at(0)?.text.toLowerCase();
  const meaning = Object.entries(OPTIONS[key].value.words ?? {}).find(
    ([word]) => word === value,
  )?.[1];
  const [description, example] = explain(OPTIONS[key], markup);
  return meaning
    ? [description, markup.prose(`\`${value ?? ''}\`: ${meaning}`), example]
    : [description, example];
}
