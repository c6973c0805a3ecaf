// A rule that names solid tiles is never an `unused-rule`, even where tiles mean nothing to it.
import { type Rule, type Selector, showName } from '../../../scene';
import type { DraftField, LayoutDraft } from './layout-draft';

type Words = readonly (string | undefined)[];

/** Reports each such rule once, on the first field in which it checks nothing. */
export function reportIdleTileRules(draft: LayoutDraft, rules: readonly Rule[]): void {
  const fields = draft.fields.filter(({ tiles }) => tiles?.length);
  for (const rule of rules) {
    for (const field of fields) {
      const message = whyIdle(rule, rules, draft, field);
      if (message === undefined) continue;
      draft.unchecked(field.span, message);
      break;
    }
  }
}

function whyIdle(
  rule: Rule,
  rules: readonly Rule[],
  draft: LayoutDraft,
  { rects, tiles = [] }: DraftField,
): string | undefined {
  const cellsOf = (word: Selector): Words[] =>
    tiles.flatMap(({ kinds }) => kinds).filter((words) => word !== null && words.includes(word));
  const objectsOf = (word: Selector): Words[] =>
    rects.map((at) => draft.wordsOf(draft.rect(at))).filter((words) => matches(word, words));
  const isOnlyTiles = (word: Selector): word is string =>
    cellsOf(word).length > 0 && objectsOf(word).length === 0;

  const [first, second = null] = rule.selectors;
  if (rule.kind === 'grid' && isOnlyTiles(first)) {
    return `The grid rule checks nothing: ${showName(first)} names tiles, and not objects.`;
  }
  if (rule.kind === 'collide' && rule.when && isOnlyTiles(first)) {
    return `The when=covered rule checks nothing: ${showName(first)} names tiles. Put the objects first, and what covers them second.`;
  }
  if (rule.kind !== 'gap') return undefined;
  const [wall, other] = isOnlyTiles(first) ? [first, second] : [second, first];
  if (!isOnlyTiles(wall)) return undefined;
  const cells = cellsOf(wall).flat();
  const collides = (object: Words): boolean =>
    rules.some((it) => {
      if (it.kind !== 'collide' || it.when) return false;
      const [a, b] = it.selectors;
      const pairs = (own: Selector, cell: Selector): boolean =>
        cell !== null && cells.includes(cell) && matches(own, object);
      return pairs(a, b) || pairs(b, a);
    });
  const objects = objectsOf(other);
  if (objects.length === 0 || objects.some(collides)) return undefined;
  const words = `${other === null ? '*' : showName(other)} ${showName(wall)}`;
  return `The gap rule checks nothing, since only a collide rule compares objects with tiles. Add: collide ${words}`;
}

function matches(word: Selector, words: Words): boolean {
  return word === null || words.includes(word);
}
