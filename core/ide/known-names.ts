import type { PlacedField } from '../document/document';
import type { LayoutField } from '../model/field';
import type { Label } from '../syntax/statements';
import { mentionsOn, type NameKind } from './mentions';

export interface KnownName {
  readonly label: Label;
  readonly kind: NameKind;
}

/** What a field declares, with repeats. The line being typed is left out: it would offer itself. */
export function* knownNames(
  placed: PlacedField,
  kinds: readonly NameKind[],
  typedLine: number,
): Generator<KnownName> {
  for (const written of placed.field.statements) {
    if (written.line === typedLine) continue;
    for (const mention of mentionsOn(placed, written)) {
      const [kind] = mention.kinds;
      if (mention.declares && kinds.includes(kind)) yield { label: mention.label, kind };
    }
  }
  if (placed.kind === 'layout') yield* namesOnRectLines(placed.field, kinds, typedLine);
}

function* namesOnRectLines(
  { rectLines: rects }: LayoutField,
  kinds: readonly NameKind[],
  typedLine: number,
): Generator<KnownName> {
  const typed = rects.indexAt(typedLine);
  for (let n = 0; kinds.includes('tag') && n < rects.count; n++) {
    if (n !== typed) for (const label of rects.traits(n).tags) yield { label, kind: 'tag' };
  }
  for (let n = 0; kinds.includes('rectangle') && n < rects.count; n++) {
    const label = n === typed ? undefined : rects.name(n);
    if (label !== undefined) yield { label, kind: 'rectangle' };
  }
}
