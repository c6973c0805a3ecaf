import { DocumentHighlightKind } from 'vscode-languageserver-types';
import type { DocumentHighlight, Position, Range } from 'vscode-languageserver-types';
import type { PlacedField, RectsDocument } from '../document/document';
import { byPlace } from '../findings/finding';
import { bisect } from '../geometry/bisect';
import { cursorAt } from './cursor';
import { mentionAt, mentionsOf, type Mention, type Named } from './mentions';
import { rangeOf } from './ranges';

/** Highlights are asked for whenever the cursor moves, so they stay within some screens of it. */
const HIGHLIGHTED_LINES = 200;
const MOST_HIGHLIGHTS = 1000;

/** The first declaration; for an `allow` word, the first of each kind of thing that it matches. */
export function definitionsAt(document: RectsDocument, position: Position): Range[] {
  const cursor = cursorAt(document, position);
  const mention = cursor && mentionAt(cursor);
  if (!cursor?.placed || !mention) return [];
  const { placed } = cursor;
  return mention.kinds
    .flatMap((kind) => firstDeclaration(placed, { label: mention.label, kinds: [kind] }) ?? [])
    .map((declaration) => rangeOf(declaration, placed.firstLine));
}

/** A stretch at a time, since a tag may be declared on each of a million lines. */
function firstDeclaration(placed: PlacedField, named: Named): Mention | undefined {
  for (let from = 0; from < placed.field.text.lineCount; from = 2 * from + 100) {
    const found = mentionsOf(placed, named, from, 2 * from + 100).find(({ declares }) => declares);
    if (found) return found;
  }
  return undefined;
}

export function referencesAt(
  document: RectsDocument,
  position: Position,
  includeDeclaration: boolean,
): Range[] {
  const cursor = cursorAt(document, position);
  const mention = cursor && mentionAt(cursor);
  if (!cursor?.placed || !mention) return [];
  const { placed } = cursor;
  const mentions = mentionsOf(placed, mention);
  // Each `tag=` declares its tag, but all of them are what a user is looking for.
  const definition = includeDeclaration ? undefined : mentions.find(({ declares }) => declares);
  return mentions.filter((it) => it !== definition).map((it) => rangeOf(it, placed.firstLine));
}

export function highlightsAt(document: RectsDocument, position: Position): DocumentHighlight[] {
  const cursor = cursorAt(document, position);
  const mention = cursor && mentionAt(cursor);
  if (!cursor?.placed || !mention) return [];
  const { placed } = cursor;
  const { line } = mention;
  const near = mentionsOf(placed, mention, line - HIGHLIGHTED_LINES, line + HIGHLIGHTED_LINES);
  const own = bisect(near.length, (at) => byPlace(near[at], mention) >= 0);
  const first = Math.max(0, Math.min(own - MOST_HIGHLIGHTS / 2, near.length - MOST_HIGHLIGHTS));
  return near.slice(first, first + MOST_HIGHLIGHTS).map((it) => ({
    range: rangeOf(it, placed.firstLine),
    kind: it.declares ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
  }));
}
