import type { Scene } from '../../scene';
import type { SelectorId, SelectorRules } from './selector-rules';

/** Is among the own selectors of a rectangle whose parent is unknown. */
export const MISPLACED: SelectorId = -1;

/** The selectors that rectangles match by their own name or id. */
export interface OwnSelectors {
  /** For each rectangle, an index in `lists`, or 0 for none. Copies of one line share theirs. */
  readonly column: Int32Array;
  readonly lists: readonly (readonly SelectorId[] | undefined)[];
}

/** Returns undefined if no rectangle has any. */
export function ownSelectorsOf(scene: Scene, { ids }: SelectorRules): OwnSelectors | undefined {
  const { rects, objects, misplaced = [] } = scene;
  let column: Int32Array | undefined;
  const lists: (readonly SelectorId[] | undefined)[] = [undefined];
  const add = (numbers: Iterable<number>, selector: SelectorId): void => {
    let [shorter, longer] = [-1, 0];
    for (const n of numbers) {
      column ??= new Int32Array(rects.count);
      if (column[n] !== shorter) {
        shorter = column[n];
        longer = lists.push([...(lists[shorter] ?? []), selector]) - 1;
      }
      column[n] = longer;
    }
  };

  add(misplaced, MISPLACED);
  if (!objects) for (const [name, selector] of ids) add(rects.names.all(name), selector);
  for (let n = 0; objects && ids.size > 0 && n < rects.count; n++) {
    for (const word of new Set([rects.name(n), objects.nameOf(n), rects.alias(n)])) {
      // A rule about a class is not about one object, even if that is named after its class.
      const selector = word && word !== objects.classOf(n) ? ids.get(word) : undefined;
      if (selector !== undefined) add([n], selector);
    }
  }
  return column && { column, lists };
}
