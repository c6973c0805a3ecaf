import { CompletionItemKind, InsertTextFormat } from 'vscode-languageserver-types';
import { formatExact } from '../../geometry';
import { writeName } from '../../scene';
import { FUNCTION_NAMES, MEASURES, readReference, writeOwner, type Label } from '../../syntax';
import { computedAt } from '../computed';
import { FUNCTION_MEANINGS, MEASURE_MEANINGS, usageOfFunction } from '../formula-manual';
import { asListLabel } from '../markup';
import { nameSuggestions } from './name-suggestions';
import { suggestAgain, type CompletionRequest, type Suggestion, type Suggestions } from './offers';

/** Values, rectangles and functions. A rectangle comes with its dot, and its measures follow. */
export function operandSuggestions(request: CompletionRequest): Suggestions {
  const { cursor, client } = request;
  const values = nameSuggestions(['value'], request, {
    adapt: (label) => ({ detail: withValue(request, writeName(String(label)), 'value') }),
  });
  const owner = (written: string): Suggestion => ({
    label: asListLabel(`${written}.`),
    inserts: `${written}.`,
    command: suggestAgain(client),
  });
  // A value of the whole file sees no field.
  const seesField = cursor.field?.parsed.header !== undefined || !/^\s*let\b/i.test(cursor.text);
  const adapt = (label: Label): Suggestion => owner(writeOwner(String(label)));
  const rects = nameSuggestions(seesField ? ['rectangle'] : [], request, { ownToo: true, adapt });
  const field = cursor.field?.parsed.header?.size
    ? [{ ...owner('field'), kind: CompletionItemKind.Class, detail: 'this field' }]
    : [];
  return {
    items: [...values.items, ...rects.items, ...field, ...functionSuggestions(request)],
    // A dot is part of a word, so typing one would only filter this list, and not bring measures.
    isIncomplete: true,
  };
}

/** Returns undefined unless the word before the dot is `field` or a rectangle's name. */
export function measureSuggestions(
  request: CompletionRequest,
  owner: string,
): Suggestions | undefined {
  const { field } = request.cursor;
  const rect = readReference(`${owner}.left`, 0)?.rect;
  if (field?.kind !== 'layout') return undefined;
  if (rect !== undefined && field.layout.rects.names.first(rect) === undefined) return undefined;
  const items = MEASURES.map((label) => ({
    label,
    kind: CompletionItemKind.Property,
    detail: withValue(request, `${owner}.${label}`, 'measure'),
    documentation: MEASURE_MEANINGS[label],
  }));
  return { items };
}

function functionSuggestions({ client, after }: CompletionRequest): Suggestion[] {
  const isCalled = after.at(0)?.text === '(';
  const isSnippet = client.hasSnippets && !isCalled;
  return FUNCTION_NAMES.map((label) => ({
    label,
    kind: CompletionItemKind.Function,
    detail: usageOfFunction(label),
    documentation: FUNCTION_MEANINGS[label],
    insertTextFormat: isSnippet ? InsertTextFormat.Snippet : InsertTextFormat.PlainText,
    inserts: isSnippet ? `${label}($0)` : label,
  }));
}

function withValue({ cursor }: CompletionRequest, written: string, otherwise: string): string {
  const reference = readReference(written, 0);
  const value = reference && computedAt(cursor.document, cursor.line, reference);
  return value === undefined ? otherwise : `= ${formatExact(value)}`;
}
