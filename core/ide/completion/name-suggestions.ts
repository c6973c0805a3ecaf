import { CompletionItemKind } from 'vscode-languageserver-types';
import { writeLabel } from '../../puzzle';
import type { Label, NameKind } from '../../syntax';
import { asListLabel } from '../markup';
import { declaredNames, type DeclaredName } from './declared-names';
import type { CompletionRequest, Suggestion, Suggestions } from './offers';

/** A field with more names than this gets those that hold the typed text, and is asked again. */
const MAX_NAMES = 300;

const ICONS: Partial<Record<NameKind, CompletionItemKind>> = {
  field: CompletionItemKind.Class,
  layer: CompletionItemKind.Module,
  tag: CompletionItemKind.Reference,
  value: CompletionItemKind.Constant,
};

/** `adapt` changes a name's item for the place where it goes. */
export function nameSuggestions(
  kinds: readonly NameKind[],
  { cursor, word }: CompletionRequest,
  { ownToo, adapt }: { ownToo?: boolean; adapt?: (label: Label) => Partial<Suggestion> } = {},
): Suggestions {
  const typed = cursor.text.slice(word.start, cursor.character);
  const firstWith = (part: string): DeclaredName[] => {
    const found = new Map<Label, DeclaredName>();
    for (const name of declaredNames(cursor, kinds, ownToo)) {
      if (found.has(name.label) || !String(name.label).toLowerCase().includes(part)) continue;
      if (found.set(name.label, name).size > MAX_NAMES) break;
    }
    return [...found.values()];
  };
  const all = firstWith('');
  const isIncomplete = all.length > MAX_NAMES;
  const names = isIncomplete ? firstWith(typed.replaceAll('"', '').toLowerCase()) : all;
  const items = names.map(({ label, kind }): Suggestion => {
    const inserts = writeLabel(label);
    return {
      label: asListLabel(inserts),
      kind: ICONS[kind] ?? CompletionItemKind.Variable,
      detail: cursor.field || kind === 'value' ? kind : 'in other rules',
      filterText: typed.startsWith('"') ? JSON.stringify(label) : String(label),
      inserts,
      ...adapt?.(label),
    };
  });
  return { items, isIncomplete };
}
