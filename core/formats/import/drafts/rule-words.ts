// What the words of rules match in a draft, which is known without making its scenes.
import { contentsOf } from './field-contents';
import type { FileRules, MatchedWords, RuleWord } from '../file-rules';
import type { DraftRect, LayoutDraft } from './layout-draft';
import { onceForEach } from '../once-for-each';

export const wordsIn = onceForEach(
  ({ statements = [] }: FileRules): ReadonlySet<RuleWord> =>
    new Set(statements.flatMap(({ words }): readonly RuleWord[] => words)),
);

export function wordsOf(rect: DraftRect, draft: LayoutDraft): (string | undefined)[] {
  return [rect.name, draft.aliasOf(rect), rect.layer, ...(rect.tags ?? [])];
}

export function matchedIn(draft: LayoutDraft, words: ReadonlySet<RuleWord>): MatchedWords {
  if (words.size === 0) return { anything: [], layers: [] };
  const [anything, layers] = [new Set<string>(), new Set<string>()];
  const note = (found: readonly (string | undefined)[], into = anything): void => {
    for (const word of found) if (word && words.has(word)) into.add(word);
  };
  for (const field of draft.fields) {
    for (const { layer, ownLayer, rects } of contentsOf(draft, field)) {
      note([layer], layers);
      note([layer, ownLayer]);
      for (const { rect, name } of rects) note([name, ...wordsOf(rect, draft)]);
    }
  }
  for (const { rect } of draft.withNoArea) note(wordsOf(rect, draft));
  note([...draft.usedSkips]);
  return { anything: [...anything], layers: [...layers] };
}
