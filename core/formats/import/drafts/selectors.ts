// Finds which selectors of the rules match anything in a draft, without building its scenes.
import { memoize } from '../../../memoize';
import { contentsOf } from './field-contents';
import type { Selector } from '../../../scene';
import type { FileRules, MatchedSelectors } from '../file-rules';
import type { LayoutDraft } from './layout-draft';

export const selectorsIn = memoize(
  ({ statements = [] }: FileRules): ReadonlySet<Selector> =>
    new Set(statements.flatMap(({ selectors }): readonly Selector[] => selectors)),
);

export function matchedIn(draft: LayoutDraft, selectors: ReadonlySet<Selector>): MatchedSelectors {
  if (selectors.size === 0) return [];
  const matched = new Set<string>();
  const note = (found: readonly (Selector | undefined)[]): void => {
    for (const selector of found) if (selector && selectors.has(selector)) matched.add(selector);
  };
  for (const field of draft.fields) {
    for (const { name, kinds } of field.tiles ?? []) note([name, ...kinds.flat()]);
    for (const { layer, ownLayer, rects } of contentsOf(draft, field)) {
      note([layer, ownLayer]);
      for (const { rect, name } of rects) note([name, ...draft.wordsOf(rect)]);
    }
  }
  for (const { rect } of draft.withNoArea) note(draft.wordsOf(rect));
  note([...draft.usedSkips]);
  return [...matched];
}
