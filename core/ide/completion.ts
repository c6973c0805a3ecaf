import { CompletionItemKind, InsertTextFormat } from 'vscode-languageserver-types';
import type { CompletionItem, CompletionList, Position } from 'vscode-languageserver-types';
import type { RectsDocument } from '../document/document';
import { writeLabel } from '../puzzle/notation';
import { COLOR_NAMES } from '../syntax/colors';
import { OPTION_CHOICES } from '../syntax/grammar';
import { readName } from '../syntax/names';
import type { OptionKey } from '../syntax/statements';
import { hexOfName } from './colors';
import { cursorAt, type Cursor } from './cursor';
import { expectationsAt, type Expectation } from './expectations';
import { knownNames, type KnownName } from './known-names';
import { explain, meaningOfChoice, OPTION_MANUAL, STATEMENT_MANUAL } from './manual';
import { asListLabel, type Markup } from './markup';
import type { NameKind } from './mentions';
import { rangeOf } from './ranges';
import { SNIPPETS, withoutPlaceholders } from './snippets';
import { typingAt, type Typing } from './typing';

export interface CompletionClient {
  readonly markup: Markup;
  readonly hasSnippets: boolean;
  /** The client's command that opens the list again, if it has one. */
  readonly suggestCommand?: string;
}

/** A field with more names than this gets those that hold the typed text, and is asked again. */
const MOST_NAMES = 300;

const ICONS: Partial<Record<NameKind, CompletionItemKind>> = {
  layer: CompletionItemKind.Module,
  tag: CompletionItemKind.Constant,
};

/** An item, and the text that it inserts where that is not its label. */
type Offer = CompletionItem & { readonly inserts?: string };

interface Request {
  readonly document: RectsDocument;
  readonly cursor: Cursor;
  readonly typing: Typing;
  readonly client: CompletionClient;
}

export function completionsAt(
  document: RectsDocument,
  position: Position,
  client: CompletionClient,
): CompletionList {
  const cursor = cursorAt(document, position);
  const typing = cursor && typingAt(cursor);
  if (!cursor || !typing) return { isIncomplete: false, items: [] };
  const request = { document, cursor, typing, client };
  const lists = expectationsAt(document, cursor, typing).map((it) => offersFor(it, request));
  const offers = new Map(lists.flatMap(({ items }) => items).map((it) => [it.label, it]));

  const { text, start, end } = typing.word;
  // A quote that is still open runs to the end of the line, which must not be replaced.
  const isOpen = text.startsWith('"') && readName(text) === undefined;
  const range = rangeOf({ line: cursor.line, start, end: isOpen ? cursor.character : end });
  return {
    isIncomplete: lists.some(({ isIncomplete }) => isIncomplete),
    items: Array.from(offers.values(), ({ inserts, ...item }, at) => ({
      ...item,
      sortText: String(at).padStart(3, '0'),
      textEdit: { range, newText: inserts ?? item.label },
    })),
  };
}

interface Offers {
  readonly items: Offer[];
  readonly isIncomplete?: boolean;
}

function offersFor(expected: Expectation, request: Request): Offers {
  const { markup } = request.client;
  switch (expected.what) {
    case 'keyword': {
      const { keyword: label } = expected;
      const documentation = markup.content(explain(STATEMENT_MANUAL[label], markup));
      const detail = label;
      return { items: [{ label, kind: CompletionItemKind.Keyword, detail, documentation }] };
    }
    case 'word': {
      const { word: label, says: detail } = expected;
      return { items: [{ label, kind: CompletionItemKind.Keyword, detail }] };
    }
    case 'snippets':
      return { items: snippetOffers(request) };
    case 'option':
      return { items: [optionOffer(expected.key, request)] };
    case 'value':
      return { items: valueOffers(expected.key, markup) };
    case 'names':
      return nameOffers(expected.kinds, request);
    case 'long-names': {
      const { items, isIncomplete } = nameOffers(['piece'], request);
      return { items: items.filter(({ label }) => /^\D./u.test(label)), isIncomplete };
    }
  }
}

function snippetOffers({ document, client }: Request): Offer[] {
  const { markup, hasSnippets } = client;
  return SNIPPETS.map(({ label, detail, lines }) => {
    const snippet = lines.join(document.source.lineEnd);
    return {
      label,
      detail,
      kind: CompletionItemKind.Snippet,
      documentation: markup.content([markup.example(withoutPlaceholders(lines.join('\n')))]),
      insertTextFormat: hasSnippets ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
      inserts: hasSnippets ? snippet : withoutPlaceholders(snippet),
    };
  });
}

function optionOffer(key: OptionKey, { typing, client }: Request): Offer {
  const { markup, suggestCommand: command } = client;
  const hasEquals = typing.after.at(0)?.text === '=';
  const hasValues = key in OPTION_CHOICES || key === 'color' || key === 'tag' || key === 'in';
  return {
    label: `${key}=`,
    kind: CompletionItemKind.Property,
    documentation: markup.content(explain(OPTION_MANUAL[key], markup)),
    inserts: hasEquals ? key : `${key}=`,
    command: command && hasValues && !hasEquals ? { title: 'Suggest', command } : undefined,
  };
}

function valueOffers(key: OptionKey, markup: Markup): Offer[] {
  if (key === 'color') {
    // Editors draw the swatch from a colour in the documentation.
    const kind = CompletionItemKind.Color;
    return COLOR_NAMES.map((label) => ({ label, kind, documentation: hexOfName(label) }));
  }
  const choices: Partial<Record<OptionKey, readonly string[]>> = OPTION_CHOICES;
  return (choices[key] ?? []).map((label) => ({
    label,
    kind: CompletionItemKind.EnumMember,
    detail: meaningOfChoice(key, label)?.replaceAll('`', ''),
    documentation: markup.content(explain(OPTION_MANUAL[key], markup)),
  }));
}

function nameOffers(kinds: readonly NameKind[], { cursor, typing }: Request): Offers {
  const { placed } = cursor;
  if (!placed) return { items: [] };
  const typed = cursor.text.slice(typing.word.start, cursor.character);
  const firstWith = (part: string): KnownName[] => {
    const found = new Map<KnownName['label'], KnownName>();
    for (const name of knownNames(placed, kinds, cursor.line - placed.firstLine)) {
      if (found.has(name.label) || !String(name.label).toLowerCase().includes(part)) continue;
      if (found.set(name.label, name).size > MOST_NAMES) break;
    }
    return [...found.values()];
  };
  const all = firstWith('');
  const isIncomplete = all.length > MOST_NAMES;
  const names = isIncomplete ? firstWith(typed.replaceAll('"', '').toLowerCase()) : all;
  const items = names.map(({ label, kind }): Offer => {
    const inserts = writeLabel(label);
    return {
      label: asListLabel(inserts),
      kind: ICONS[kind] ?? CompletionItemKind.Variable,
      detail: kind,
      filterText: typed.startsWith('"') ? JSON.stringify(label) : String(label),
      inserts,
    };
  });
  return { items, isIncomplete };
}
