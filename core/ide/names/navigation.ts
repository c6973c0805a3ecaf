import {
  DocumentHighlightKind,
  type DocumentHighlight,
  type Position,
  type Range,
} from 'vscode-languageserver-types';
import type { RectsDocument } from '../../document';
import { byPlace, rangeOf } from '../../diagnostics';
import { bisect } from '../../geometry';
import { cursorAt } from '../cursor';
import { mentionAt, type Mention } from './mentions';
import { firstDeclaration, mentionsOf, scopeOf, stretchOf, within } from './scopes';

/** Highlights are asked for whenever the cursor moves, so they stay within some screens of it. */
const HIGHLIGHTED_LINES = 200;
const MAX_HIGHLIGHTS = 1000;

/** The first declaration; for a selector, the first of each kind of thing that it matches. */
export function definitionsAt(document: RectsDocument, position: Position): Range[] {
  const mention = mentionUnder(document, position);
  if (!mention) return [];
  const field = document.fieldAt(mention.line);
  // Each puzzle draws its own pieces, also where it shares their names.
  const scope =
    field && mention.kinds[0] === 'piece' ? [stretchOf(field)] : scopeOf(document, mention);
  return mention.kinds
    .flatMap((kind) => firstDeclaration(document, { ...mention, kinds: [kind] }, scope) ?? [])
    .map((declaration) => rangeOf(declaration));
}

export function referencesAt(
  document: RectsDocument,
  position: Position,
  includeDeclaration: boolean,
): Range[] {
  const mention = mentionUnder(document, position);
  if (!mention) return [];
  const mentions = [...mentionsOf(document, mention, scopeOf(document, mention))];
  // Each `tag=` declares its tag, but all of them are what a user is looking for.
  const definition = includeDeclaration ? undefined : mentions.find(({ declares }) => declares);
  return mentions.filter((it) => it !== definition).map((it) => rangeOf(it));
}

export function highlightsAt(document: RectsDocument, position: Position): DocumentHighlight[] {
  const mention = mentionUnder(document, position);
  if (!mention) return [];
  const { line } = mention;
  const scope = within(
    scopeOf(document, mention),
    line - HIGHLIGHTED_LINES,
    line + HIGHLIGHTED_LINES,
  );
  const near = [...mentionsOf(document, mention, scope)];
  const own = bisect(near.length, (at) => byPlace(near[at], mention) >= 0);
  const first = Math.max(0, Math.min(own - MAX_HIGHLIGHTS / 2, near.length - MAX_HIGHLIGHTS));
  return near.slice(first, first + MAX_HIGHLIGHTS).map((it) => ({
    range: rangeOf(it),
    kind: it.declares ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
  }));
}

export function mentionUnder(document: RectsDocument, position: Position): Mention | undefined {
  const cursor = cursorAt(document, position);
  return cursor && mentionAt(cursor);
}
