// The names on a line, valid or not. Navigation, rename, hover and colouring all start from here.
import type { RectsField, DocumentPuzzle, RectsDocument } from '../../document';
import { lineInField, type FileLine, type Place, type Span } from '../../diagnostics';
import { ONE } from '../../geometry';
import { readName } from '../../scene';
import {
  cellWordsOf,
  formulaTokensOf,
  isFormula,
  MAX_LINE_CHARACTERS,
  ownerSpan,
  readNumber,
  readReference,
  readSelector,
  SELECTOR_KINDS,
  slotsOf,
  STATEMENTS,
  typedLineOf,
  wordsOf,
  type FilledSlot,
  type Label,
  type NameKind,
  type Reference,
  type Slot,
  type Word,
} from '../../syntax';
import { spanAt, type Cursor } from '../cursor';
import { lineOfValue } from './values';

/** Within their scope, two mentions are of one thing if they have one label and share a kind. */
export interface Named {
  readonly label: Label;
  readonly kinds: readonly NameKind[];
}

export interface Mention extends Named, Place {
  readonly line: FileLine;
  readonly declares?: Slot['declares'];
  /** Whether the mention is in a formula, before the dot of a measure. */
  readonly isMeasured?: boolean;
  /** The `[3]` of `"bay[3]"`, whose label is `bay`. */
  readonly copy?: string;
}

const PIECE: readonly NameKind[] = ['piece'];
const RECTANGLE: readonly NameKind[] = ['rectangle'];
const VALUE: readonly NameKind[] = ['value'];

export function mentionAt({ document, line, character }: Cursor): Mention | undefined {
  return spanAt(mentionsOn(document, line), character);
}

/** From left to right. A line that does not belong in its field has none. */
export function mentionsOn(document: RectsDocument, line: FileLine): Mention[] {
  const text = document.source.line(line);
  if (text.length > 2 * MAX_LINE_CHARACTERS) return [];
  const field = document.fieldAt(line);
  const home = field?.kind ?? 'layout';
  const typed = typedLineOf(text);
  if (!typed) return field?.kind === 'puzzle' ? inRow(field, line, text) : [];
  if ((STATEMENTS[typed.keyword].only ?? home) !== home) return [];
  return slotsOf(typed).flatMap((filled): Mention[] => {
    if (home === 'puzzle') return inPuzzle(filled, line);
    const mentions = filled.slot.takesFormula
      ? referencesIn(filled).flatMap((it) => inFormula(document, it, line))
      : inLayout(filled, line);
    // The selectors of a `files` section name things in other files.
    if (!field) return mentions.filter(({ kinds }) => kinds[0] === 'value');
    return mentions.map((it) =>
      asCopy(field, typed.keyword === 'collide' ? asLayer(field, it) : it),
    );
  });
}

/** A measure counts even where its brackets were forgotten. */
function referencesIn({ word, slot }: FilledSlot): Reference[] {
  const isWhole = slot.takesFormula === 'bare' || isFormula(word.text);
  return formulaTokensOf(word.text, word.start).flatMap(({ text, start }, at, tokens) => {
    const reference = readReference(text, start);
    const isCalled = tokens.at(at + 1)?.text === '(' && !reference?.measure;
    return reference && !isCalled && (isWhole || reference.measure) ? reference : [];
  });
}

function inFormula(document: RectsDocument, reference: Reference, line: FileLine): Mention[] {
  const { name, measure, rect } = reference;
  const isValue =
    name !== undefined &&
    (!measure || lineOfValue(document, document.fieldAt(line), name) !== undefined);
  if (isValue) return [mention(name, VALUE, line, reference)];
  if (rect === undefined) return [];
  return [{ ...mention(rect, RECTANGLE, line, ownerSpan(reference)), isMeasured: true }];
}

function inLayout({ word, slot: { names, declares } }: FilledSlot, line: FileLine): Mention[] {
  const name = names === SELECTOR_KINDS ? readSelector(word.text) : readName(word.text);
  if (name === undefined || !names || names.includes('piece')) return [];
  return [mention(name, names, line, word, declares)];
}

/** A `rect` line declares a piece, and the options of layouts name nothing. */
function inPuzzle({ word, slot: { names, declares } }: FilledSlot, line: FileLine): Mention[] {
  const kind = names?.[0] === 'rectangle' && declares ? 'piece' : names?.[0];
  if (kind !== 'piece' && kind !== 'field' && kind !== 'test') return [];
  const label = kind === 'piece' ? labelOf(word) : readName(word.text);
  return label === undefined ? [] : [mention(label, [kind], line, word, declares)];
}

function inRow(field: DocumentPuzzle, line: FileLine, text: string): Mention[] {
  const { words } = wordsOf(text);
  if (words.at(0)?.text !== '|') return [];
  const rows = field.check.pictures.find(({ role }) => role === 'start')?.rows;
  const own = lineInField(field, line);
  const isStart = rows !== undefined && rows[0].line <= own && own <= rows[rows.length - 1].line;
  return cellWordsOf(words.slice(1)).flatMap((word) => {
    const label = labelOf(word);
    return label === undefined
      ? []
      : mention(label, PIECE, line, word, isStart ? 'again' : undefined);
  });
}

function labelOf({ text }: Word): Label | undefined {
  const number = readNumber(text);
  if (number === undefined) return readName(text);
  return number >= 0 && number % ONE === 0 ? number / ONE : undefined;
}

/** A selector of `collide` that names a layer matches only that layer. */
function asLayer(field: RectsField, it: Mention): Mention {
  const isLayer =
    field.kind === 'layout' && field.layout.layers.find(String(it.label)) !== undefined;
  return isLayer ? { ...it, kinds: ['layer'] } : it;
}

/** `"bay[3]"` mentions `bay`, unless a line declares just that name. */
function asCopy(field: RectsField, it: Mention): Mention {
  const { label, kinds, declares } = it;
  if (field.kind !== 'layout' || declares || !kinds.includes('rectangle')) return it;
  if (typeof label !== 'string' || !label.endsWith(']')) return it;
  const { rects } = field.layout;
  const n = rects.names.first(label);
  const name = n === undefined ? label.split('[')[0] : (rects.declaredName(n) ?? label);
  if (name === label || rects.names.first(name) === undefined) return it;
  return { ...it, label: name, kinds: RECTANGLE, copy: label.slice(name.length) };
}

function mention(
  label: Label,
  kinds: readonly NameKind[],
  line: FileLine,
  { start, end }: Span,
  declares?: Mention['declares'],
): Mention {
  return { label, kinds, declares, line, start, end };
}
