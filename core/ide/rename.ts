import type { Position, Range, TextEdit } from 'vscode-languageserver-types';
import type { PlacedField, RectsDocument } from '../document/document';
import type { Place } from '../findings/finding';
import { listed, withCommas } from '../findings/prose';
import { showLabel, writeLabel } from '../puzzle/notation';
import { displayWidth } from '../syntax/display-width';
import { MAX_LINE_CHARACTERS } from '../syntax/limits';
import { readName } from '../syntax/names';
import type { Label } from '../syntax/statements';
import { cursorAt } from './cursor';
import { ALLOW_KINDS, mentionAt, mentionsOf, type Mention } from './mentions';
import { isOneCharacter, rewritePicture, type Replacement } from './picture-edits';
import { rangeOf } from './ranges';
import type { Refusal } from './refusal';

interface Target {
  readonly placed: PlacedField;
  readonly mention: Mention;
  readonly mentions: readonly Mention[];
}

export function prepareRename(document: RectsDocument, position: Position): Range | Refusal {
  const target = targetAt(document, position);
  return 'refusal' in target ? target : rangeOf(target.mention, target.placed.firstLine);
}

/** `typed` may be in quotes or not. The edits change what the file calls things, and no more. */
export function rename(
  document: RectsDocument,
  position: Position,
  typed: string,
): TextEdit[] | Refusal {
  const target = targetAt(document, position);
  if ('refusal' in target) return target;
  const { placed, mention } = target;
  const label = readNewLabel(typed.trim(), mention.label);
  if (typeof label === 'object') return label;
  if (label === mention.label) return [];
  const replacements = replacementsFor(target, label);
  return (
    clashOf(document, target, label) ??
    overlongLine(placed, replacements) ??
    replacements.map((it) => ({ range: rangeOf(it.place, placed.firstLine), newText: it.text }))
  );
}

function targetAt(document: RectsDocument, position: Position): Target | Refusal {
  const cursor = cursorAt(document, position);
  const mention = cursor && mentionAt(cursor);
  if (!cursor?.placed || !mention) return { refusal: 'There is no name here to rename.' };
  const { placed } = cursor;
  const name = showLabel(mention.label);
  const mentions = mentionsOf(placed, mention);
  if (!mentions.some(({ declares }) => declares)) {
    return { refusal: `This field has no ${listed(mention.kinds, 'or')} called ${name}.` };
  }

  // An `allow` word cannot follow just one of the things that it matches.
  const word = mentions.find(isAllowWord);
  const others = ALLOW_KINDS.filter((kind) => !mention.kinds.includes(kind));
  const other =
    word && mentionsOf(placed, { ...word, kinds: others }).find(({ declares }) => declares);
  if (!word || !other) return { placed, mention, mentions };
  return {
    refusal: `The allow on ${lineOf(placed, word)} also matches the ${other.kinds[0]} ${name}. Rename it there to rename both.`,
  };
}

function readNewLabel(typed: string, old: Label): Label | Refusal {
  if (typeof old === 'number') {
    const isCode = /^\d{1,9}$/.test(typed);
    return isCode ? Number(typed) : { refusal: 'A colour code can only become another code.' };
  }
  const name = readName(typed) ?? typed;
  return name === '' ? { refusal: 'A name cannot be empty.' } : name;
}

function clashOf(document: RectsDocument, target: Target, label: Label): Refusal | undefined {
  const { placed, mention, mentions } = target;
  const name = showLabel(label);
  if (mention.kinds.includes('field')) {
    const other = document.fields.find(({ field }) => field.name === label);
    return (
      other && { refusal: `The field on line ${other.firstLine + 1} is already called ${name}.` }
    );
  }

  const word = mentions.find(isAllowWord);
  const taken = mentionsOf(placed, { label, kinds: (word ?? mention).kinds });
  const owner = taken.find(({ declares, kinds }) => declares && mention.kinds.includes(kinds[0]));
  if (owner) {
    return {
      refusal: `The ${owner.kinds[0]} on ${lineOf(placed, owner)} is already called ${name}.`,
    };
  }
  if (taken.length === 0) return undefined;
  const allow = taken.find(isAllowWord) ?? (taken.some(({ declares }) => declares) && word);
  return {
    refusal: allow
      ? `The name ${name} would change what the allow on ${lineOf(placed, allow)} matches.`
      : `${name} is already used on ${lineOf(placed, taken[0])}.`,
  };
}

function replacementsFor({ placed, mention, mentions }: Target, label: Label): Replacement[] {
  const { text: lines } = placed.field;
  const text = writeLabel(label);
  const mentioned = new Set(mentions.map(({ line }) => line));
  const fitsInPlace = ({ line, start, end }: Place): boolean =>
    isOneCharacter(text) && displayWidth(lines.line(line).slice(start, end)) === displayWidth(text);
  const pictures =
    placed.kind === 'puzzle' && !mentions.every(fitsInPlace) ? placed.check.pictures : [];
  const respaced = pictures
    .filter(({ rows }) => rows.some(({ line }) => mentioned.has(line)))
    .flatMap((picture) =>
      rewritePicture(lines, picture, (cell, _x, _y, written) =>
        cell.kind === 'piece' && cell.label === mention.label ? text : written,
      ),
    );
  const respacedLines = new Set(respaced.map(({ place }) => place.line));
  const others = mentions.filter(({ line }) => !respacedLines.has(line));
  return [...respaced, ...others.map((place) => ({ place, text }))];
}

function overlongLine(
  placed: PlacedField,
  replacements: readonly Replacement[],
): Refusal | undefined {
  const lengths = new Map<number, number>();
  for (const { place, text } of replacements) {
    const { line, start, end } = place;
    const before = lengths.get(line) ?? placed.field.text.line(line).length;
    const after = before + text.length - (end - start);
    lengths.set(line, after);
    if (after <= Math.max(before, MAX_LINE_CHARACTERS)) continue;
    return {
      refusal: `That name would take ${lineOf(placed, place)} past the limit of ${withCommas(MAX_LINE_CHARACTERS)} characters.`,
    };
  }
  return undefined;
}

function isAllowWord({ kinds }: Mention): boolean {
  return kinds === ALLOW_KINDS;
}

function lineOf({ firstLine }: PlacedField, { line }: Place): string {
  return `line ${firstLine + line + 1}`;
}
