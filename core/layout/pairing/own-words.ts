import type { Scene } from '../../scene';
import type { WordId, WordRules } from './word-rules';

/** Stands among the own words of a rectangle whose parent is in doubt. */
export const MISPLACED: WordId = -1;

/** The words of the rules that rectangles match by a name or an alias. */
export interface OwnWords {
  /** By rectangle, an index in `lists`, which is 0 for no words. Copies of one line share theirs. */
  readonly column: Int32Array;
  readonly lists: readonly (readonly WordId[] | undefined)[];
}

/** Undefined if no rectangle has any. */
export function ownWordsOf(scene: Scene, { ids }: WordRules): OwnWords | undefined {
  const { rects, misplaced = [] } = scene;
  let column: Int32Array | undefined;
  const lists: (readonly WordId[] | undefined)[] = [undefined];
  const add = (numbers: Iterable<number>, word: WordId): void => {
    let [shorter, longer] = [-1, 0];
    for (const n of numbers) {
      column ??= new Int32Array(rects.count);
      if (column[n] !== shorter) {
        shorter = column[n];
        longer = lists.push([...(lists[shorter] ?? []), word]) - 1;
      }
      column[n] = longer;
    }
  };

  add(misplaced, MISPLACED);
  for (const [name, word] of ids) add(rects.names.all(name), word);
  for (const { block, first, end, shift } of ids.size > 0 ? rects.runs : []) {
    for (let n = first; block.alias && n < end; n++) {
      const alias = block.alias(n + shift);
      const word = alias === undefined ? undefined : ids.get(alias);
      if (word !== undefined) add([n], word);
    }
  }
  return column && { column, lists };
}
