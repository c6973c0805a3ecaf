import {
  CompletionItemKind,
  InsertTextFormat,
  type CompletionList,
  type Position,
} from 'vscode-languageserver-types';
import { rangeOf } from '../../diagnostics';
import type { RectsDocument } from '../../document';
import { readName } from '../../scene';
import { COLOR_NAMES, OPTIONS, STATEMENTS, usagesOf, type OptionKey } from '../../syntax';
import { cursorAt, isInSection } from '../cursor';
import { explain } from '../markup';
import { hexOfName } from '../overview/colors';
import { expectationsAt, ownerIn, type Expectation } from './expectations';
import { measureSuggestions, operandSuggestions } from './formula-suggestions';
import { nameSuggestions } from './name-suggestions';
import {
  suggestAgain,
  type CompletionClient,
  type CompletionRequest,
  type Suggestion,
  type Suggestions,
} from './offers';
import { SNIPPETS, withoutPlaceholders } from './snippets';
import { formulaTypingAt, typingAt, type Typing } from './typing';

const NOTHING: CompletionList = { isIncomplete: false, items: [] };

export function completionsAt(
  document: RectsDocument,
  position: Position,
  client: CompletionClient,
): CompletionList {
  const cursor = cursorAt(document, position);
  const typing = cursor && typingAt(cursor);
  if (!cursor || !typing) return NOTHING;
  const inFormula = formulaTypingAt(cursor);
  const { word, after } = inFormula ?? typing;
  const request = { cursor, word, after, client };
  if (inFormula) return isInSection(cursor) ? NOTHING : completeFormula(request, inFormula);
  return listOf(
    expectationsAt(cursor, typing).map((it) => suggestionsFor(it, request)),
    request,
  );
}

function completeFormula(request: CompletionRequest, { before, word }: Typing): CompletionList {
  const followsOperand = !/^[-+*/(,]$/.test(before.at(-1)?.text ?? '(');
  if (followsOperand || /^[.\d]/.test(word.text)) return NOTHING;
  const owner = ownerIn(word);
  const start = word.start + (owner?.length ?? 0) + 1;
  const measures =
    owner !== undefined && start <= request.cursor.character && measureSuggestions(request, owner);
  if (!measures) return listOf([operandSuggestions(request)], request);
  const measure = { text: word.text.slice(start - word.start), start, end: word.end };
  return listOf([measures], { ...request, word: measure });
}

function listOf(
  lists: readonly Suggestions[],
  { cursor, word }: CompletionRequest,
): CompletionList {
  const suggestions = [
    ...new Map(lists.flatMap(({ items }) => items).map((it) => [it.label, it])).values(),
  ];
  const { text, start, end } = word;
  // A quote that is still open runs to the end of the line, which must not be replaced.
  const isOpen = text.startsWith('"') && readName(text) === undefined && !ownerIn(word);
  const range = rangeOf({ line: cursor.line, start, end: isOpen ? cursor.character : end });
  const places = placesOf(suggestions);
  return {
    isIncomplete: lists.some(({ isIncomplete }) => isIncomplete),
    items: suggestions.map(({ inserts, ...item }, at) => ({
      ...item,
      preselect: item.label === text || undefined,
      sortText: `${String(places[at]).padStart(4, '0')}${item.label}`,
      textEdit: { range, newText: inserts ?? item.label },
    })),
  };
}

/**
 * Items keep their order, but none comes before one that it starts with. Editors break ties by this
 * order, and a whole `door` must not find `doorway` on top.
 */
function placesOf(suggestions: readonly Suggestion[]): number[] {
  return suggestions.map(({ label }) =>
    suggestions.findIndex((other) => other.label.startsWith(label)),
  );
}

function suggestionsFor(expected: Expectation, request: CompletionRequest): Suggestions {
  const { markup } = request.client;
  switch (expected.what) {
    case 'keyword': {
      const { keyword: label } = expected;
      const documentation = markup.content(explain(STATEMENTS[label], markup));
      const detail = usagesOf(label, STATEMENTS[label].forms.slice(0, 1));
      return { items: [{ label, kind: CompletionItemKind.Keyword, detail, documentation }] };
    }
    case 'word': {
      const { word: label, description: detail } = expected;
      return { items: [{ label, kind: CompletionItemKind.Keyword, detail }] };
    }
    case 'snippets':
      return { items: snippetSuggestions(request) };
    case 'option':
      return { items: [optionSuggestion(expected.key, request)] };
    case 'value':
      return { items: valueSuggestions(expected.key, request) };
    case 'names':
      return nameSuggestions(expected.kinds, request);
    case 'long-names': {
      const { items, isIncomplete } = nameSuggestions(['piece'], request);
      return { items: items.filter(({ label }) => /^\D./u.test(label)), isIncomplete };
    }
    case 'operands':
      return operandSuggestions(request);
  }
}

function snippetSuggestions({ cursor, client }: CompletionRequest): Suggestion[] {
  const { markup, hasSnippets } = client;
  return SNIPPETS.map(({ label, detail, lines }) => {
    const snippet = lines.join(cursor.document.source.lineEnd);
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

function optionSuggestion(key: OptionKey, request: CompletionRequest): Suggestion {
  const { client, after } = request;
  const hasEquals = after.at(0)?.text === '=';
  const hasValues =
    OPTIONS[key].value.names !== undefined || valueSuggestions(key, request).length > 0;
  return {
    label: `${key}=`,
    kind: CompletionItemKind.Property,
    documentation: client.markup.content(explain(OPTIONS[key], client.markup)),
    inserts: hasEquals ? key : `${key}=`,
    command: hasValues && !hasEquals ? suggestAgain(client) : undefined,
  };
}

function valueSuggestions(
  key: OptionKey,
  { client: { markup, formats = [] } }: CompletionRequest,
): Suggestion[] {
  if (key === 'color') {
    // Editors draw the swatch from a colour in the documentation.
    const kind = CompletionItemKind.Color;
    return COLOR_NAMES.map((label) => ({ label, kind, documentation: hexOfName(label) }));
  }
  const { words = {} } = OPTIONS[key].value;
  return (key === 'format' ? formats : Object.keys(words)).map((label) => ({
    label,
    kind: CompletionItemKind.EnumMember,
    detail: words[label]?.replaceAll('`', ''),
    documentation: markup.content(explain(OPTIONS[key], markup)),
  }));
}
