// What the words of rules match in a draft, which is known without making its scenes.
import { contentsOf } from './field-contents';
import type { Selector } from '../../../scene';
import type { FileRules, MatchedWords } from '../file-rules';
import type { DraftRect, LayoutDraft } from './layout-draft';
import { onceForEach } from '../once-for-each';

export const wordsIn = onceForEach(
  ({ statements = [] }: FileRules): ReadonlySet<Selector> =>
    new Set(statements.flatMap(({ words }): readonly Selector[] => words)),
);

/** The selectors that match a rectangle, `*` among them. */
export function wordsOf(rect: DraftRect, draft: LayoutDraft): (Selector | undefined)[] {
  return [null, rect.name, draft.aliasOf(rect), rect.layer, ...(rect.tags ?? [])];
}

export function matchedIn(draft: LayoutDraft, words: ReadonlySet<Selector>): MatchedWords {
  if (words.size === 0) return [];
  const matched = new Set<string>();
  const note = (found: readonly (Selector | undefined)[]): void => {
    for (const word of found) if (word && words.has(word)) matched.add(word);
  };
  for (const field of draft.fields) {
    for (const { name, kinds } of field.tiles ?? []) note([name, ...kinds.flat()]);
    for (const { layer, ownLayer, rects } of contentsOf(draft, field)) {
      note([layer, ownLayer]);
      for (const { rect, name } of rects) note([name, ...wordsOf(rect, draft)]);
    }
  }
  for (const { rect } of draft.withNoArea) note(wordsOf(rect, draft));
  note([...draft.usedSkips]);
  return [...matched];
}
