import type { Position, Range, TextEdit } from 'vscode-languageserver-types';
import type { RectsDocument } from '../../document';
import { listed, rangeOf, withCommas, type Place, type Span } from '../../diagnostics';
import { replace } from '../../edits';
import { namesAreCodes, showLabel } from '../../puzzle';
import { readName, type Refusal, type Replacement } from '../../scene';
import {
  MAX_LINE_CHARACTERS,
  readReference,
  SELECTOR_KINDS,
  typedLineOf,
  wordsOf,
  type Label,
} from '../../syntax';
import { mentionsOn, type Mention } from './mentions';
import { mentionUnder } from './navigation';
import { respell } from './respelling';
import {
  firstDeclaration,
  linesSpelling,
  mentionsOf,
  patternOf,
  scopeOf,
  type Scope,
} from './scopes';
import { lineOfValue } from './values';

export interface Renaming {
  readonly edits: readonly TextEdit[];
  /** What the user should know was left as it is. */
  readonly notice?: string;
}

interface RenameTarget {
  readonly document: RectsDocument;
  readonly mention: Mention;
  readonly scope: Scope;
  /** The mentions that the rename changes. */
  readonly mentions: readonly Mention[];
  /** A selector that will match only some of what it did. */
  readonly splitSelector?: Mention;
}

const MAX_LINES_LISTED = 5;

export function prepareRename(document: RectsDocument, position: Position): Range | Refusal {
  const target = targetAt(document, position);
  return 'refusal' in target ? target : rangeOf(target.mention);
}

/** `typed` may be in quotes or not. The edits change what the file calls things, and no more. */
export function rename(
  document: RectsDocument,
  position: Position,
  typed: string,
): Renaming | Refusal {
  const target = targetAt(document, position);
  if ('refusal' in target) return target;
  const label = readNewLabel(typed.trim(), target.mention);
  if (typeof label === 'object') return label;
  if (label === target.mention.label) return { edits: [] };
  const replacements = respell(document, target.mentions, label);
  return (
    clashOf(target, label) ??
    overlongLine(document, replacements) ?? {
      edits: replacements.map((it) => replace(it, it.text)),
      notice: noticeOf(target),
    }
  );
}

function targetAt(document: RectsDocument, position: Position): RenameTarget | Refusal {
  const mention = mentionUnder(document, position);
  if (!mention) return { refusal: 'There is no name here to rename.' };
  const name = showLabel(mention.label);
  const scope = scopeOf(document, mention);
  const all = [...mentionsOf(document, mention, scope)];
  if (!all.some(({ declares }) => declares)) {
    const place = mention.kinds[0] === 'field' ? 'file' : 'field';
    return { refusal: `This ${place} has no ${listed(mention.kinds, 'or')} called ${name}.` };
  }
  if (isSelector(mention)) return { document, mention, scope, mentions: all };

  // Two lines that declare one name are two things, and the name means the first.
  const word = all.find(isSelector);
  const repeats = redeclarations(document, all);
  const splitSelector = repeats.size > 0 ? word : undefined;
  const own = [...repeats].find(({ line }) => line === mention.line);
  if (own && mention.declares) return { document, mention, scope, mentions: [own], splitSelector };

  // A selector cannot follow just one of the things that it matches.
  const others = SELECTOR_KINDS.filter((kind) => !mention.kinds.includes(kind));
  const other = word && firstDeclaration(document, { ...word, kinds: others }, scope);
  if (word && other) {
    return {
      refusal: `The ${lineTitle(document, word)} also matches the ${other.kinds[0]} ${name}. Rename it there to rename both.`,
    };
  }
  return {
    document,
    mention,
    scope,
    mentions: all.filter((it) => !repeats.has(it)),
    splitSelector,
  };
}

function redeclarations(document: RectsDocument, mentions: readonly Mention[]): Set<Mention> {
  const repeats = new Set<Mention>();
  const seen = new Set<unknown>();
  for (const mention of mentions) {
    if (!mention.declares) continue;
    const field = mention.kinds[0] === 'piece' ? document.fieldAt(mention.line) : undefined;
    // Under `shift`, a name is a colour that many pieces have.
    const puzzle = field?.kind === 'puzzle' ? field.check.puzzle : undefined;
    const isColor = puzzle && namesAreCodes(puzzle.rule);
    if (seen.has(field) && mention.declares === 'once' && !isColor) repeats.add(mention);
    seen.add(field);
  }
  return repeats;
}

function readNewLabel(typed: string, { label: old, kinds, copy }: Mention): Label | Refusal {
  if (typeof old === 'number') {
    const isCode = /^\d{1,9}$/.test(typed);
    return isCode ? Number(typed) : { refusal: 'A colour code can only become another code.' };
  }
  const written = readName(typed) ?? typed;
  const name = copy && written.endsWith(copy) ? written.slice(0, -copy.length) : written;
  if (name === '') return { refusal: 'A name cannot be empty.' };
  if (kinds[0] !== 'value' || !readReference(name, 0)?.measure) return name;
  return { refusal: `A value called ${showLabel(name)} would hide that measure.` };
}

function clashOf(
  { document, mention, mentions, scope }: RenameTarget,
  label: Label,
): Refusal | undefined {
  const name = showLabel(label);
  const word = mentions.find(isSelector);
  const taken = [...mentionsOf(document, { label, kinds: (word ?? mention).kinds }, scope)];
  const owner = taken.find(({ declares, kinds }) => declares && mention.kinds.includes(kinds[0]));
  if (owner) {
    return {
      refusal: `The ${owner.kinds[0]} on line ${owner.line + 1} is already called ${name}.`,
    };
  }
  if (taken.length === 0) return undefined;
  const selector = taken.find(isSelector) ?? (taken.some(({ declares }) => declares) && word);
  return {
    refusal: selector
      ? `The name ${name} would change what the ${lineTitle(document, selector)} matches.`
      : `${name} is already used on line ${taken[0].line + 1}.`,
  };
}

function overlongLine(
  { source }: RectsDocument,
  replacements: readonly Replacement[],
): Refusal | undefined {
  const lengths = new Map<number, number>();
  for (const { line, start, end, text } of replacements) {
    const before = lengths.get(line) ?? source.line(line).length;
    const after = before + text.length - (end - start);
    lengths.set(line, after);
    if (after <= Math.max(before, MAX_LINE_CHARACTERS)) continue;
    return {
      refusal: `That name would take line ${line + 1} past the limit of ${withCommas(MAX_LINE_CHARACTERS)} characters.`,
    };
  }
  return undefined;
}

function noticeOf(target: RenameTarget): string | undefined {
  const { document, mention, splitSelector } = target;
  const name = showLabel(mention.label);
  const lines = unreadLines(target).map((line) => String(line + 1));
  const shown =
    lines.length > MAX_LINES_LISTED ? [...lines.slice(0, MAX_LINES_LISTED), 'others'] : lines;
  const notices = [
    lines.length === 1 && `${name} was left as it is on line ${lines[0]}, which cannot be read.`,
    lines.length > 1 &&
      `${name} was left as it is on lines ${listed(shown)}, which cannot be read.`,
    splitSelector &&
      `The ${lineTitle(document, splitSelector)} now matches only the first rectangle that was called ${name}.`,
  ];
  return notices.filter(Boolean).join(' ') || undefined;
}

/** The invalid lines that have the name in a place whose meaning is unknown. */
function unreadLines({ document, mention, scope }: RenameTarget): number[] {
  if (typeof mention.label === 'number') return [];
  const pattern = patternOf(mention.label, 'g');
  return [...linesSpelling(document, mention, scope)].filter((line) => {
    const text = document.source.line(line);
    const found = [...text.slice(0, wordsOf(text).comment?.start).matchAll(pattern)];
    if (found.length === 0) return false;
    const mentions = mentionsOn(document, line);
    const isIn = (spans: readonly Span[], index: number): boolean =>
      spans.some(({ start, end }) => start <= index && index < end);
    // `pad-1` and `desk.x` are read as names of values, which no line declares.
    const unknown = mentions.filter(
      ({ kinds, label, declares }) =>
        kinds[0] === 'value' &&
        !declares &&
        lineOfValue(document, document.fieldAt(line), String(label)) === undefined,
    );
    if (found.some(({ index }) => isIn(unknown, index))) return true;
    if (document.source.statementAt(line)?.kind !== 'broken') return false;
    const typed = typedLineOf(text);
    const keys = typed ? [typed.first, ...typed.options.map(({ keyWord }) => keyWord)] : [];
    return found.some(({ index }) => !isIn([...keys, ...mentions], index));
  });
}

function isSelector({ kinds }: Mention): boolean {
  return kinds === SELECTOR_KINDS;
}

/** `allow on line 3`. */
function lineTitle({ source }: RectsDocument, { line }: Place): string {
  return `${typedLineOf(source.line(line))?.keyword ?? 'word'} on line ${line + 1}`;
}
