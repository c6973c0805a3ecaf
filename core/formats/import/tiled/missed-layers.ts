// A `collide` rule is for many maps, so it is not an error if one of them lacks its layer. But a map
// that has the layer under nearly that name would then pass with its walls unchecked.
import { showName } from '../../../scene';
import type { DraftField } from '../drafts/layout-draft';
import type { MapContext } from './context';

/** `words` are those of the `collide` rules. The field has its objects and solid tiles already. */
export function reportMissedLayers(
  { layers, draft }: MapContext,
  field: DraftField,
  words: ReadonlySet<string>,
): void {
  const isInMap = (word: string): boolean =>
    layers.some(({ element }) => element.attributes.name === word) ||
    (field.tiles ?? []).some(({ kinds }) => kinds.flat().includes(word)) ||
    field.rects.some((at) => draft.wordsOf(draft.rect(at)).includes(word));

  for (const { element, group } of layers) {
    const { name = '' } = element.attributes;
    if (element.name === 'imagelayer' || words.has(name)) continue;
    const word = [...words].find(
      (it) => (areAlike(it, name) || areAlike(it, group)) && !isInMap(it),
    );
    if (word === undefined) continue;
    const why = areAlike(word, name)
      ? 'letter case and spaces count'
      : 'a rule must name the layer itself, and not its group';
    const message = `The collide rule for ${showName(word)} does not apply to the layer ${showName(name)}: ${why}.`;
    draft.unchecked(element.span, message, [name]);
  }
}

function areAlike(word: string, name: string): boolean {
  return word.trim().toLowerCase() === name.trim().toLowerCase();
}
