// Arranges a drafted field as a `.rects` file would: with distinct names, and layer by layer.
import { DistinctNames } from '../../distinct-names';
import type { DraftField, DraftRect, LayoutDraft } from './layout-draft';

export interface NamedRect {
  /** Its index in the draft. */
  readonly at: number;
  readonly rect: DraftRect;
  /** Empty for none. */
  readonly name: string;
}

export interface LayerRun {
  /** Empty for none. */
  readonly layer: string;
  /** What the file calls that layer. */
  readonly ownLayer: string;
  readonly rects: NamedRect[];
}

export function fieldNamesOf({ fields }: LayoutDraft): string[] {
  if (fields.length === 1) return [fields[0].name];
  const names = new DistinctNames(fields.map(({ name }) => name));
  return fields.map(({ name }) => names.next(name));
}

/** Its rectangles, in the order of their numbers. */
export function contentsOf(draft: LayoutDraft, field: DraftField): LayerRun[] {
  const rects = field.rects.map((at): NamedRect => ({ at, rect: draft.rect(at), name: '' }));
  if (!field.layers && rects.every(({ rect }) => !rect.name && !rect.layer)) {
    return [{ layer: '', ownLayer: '', rects }];
  }

  // Only the rectangles above the first `layer` line can be on no layer.
  rects.sort((a, b) => Number(Boolean(a.rect.layer)) - Number(Boolean(b.rect.layer)));
  const names = new DistinctNames(rects.map(({ rect }) => rect.name ?? ''));
  const runs: LayerRun[] = [];
  for (const { at, rect } of rects) {
    const { layer = '', name = '' } = rect;
    if (layer !== runs.at(-1)?.layer) runs.push({ layer, ownLayer: layer, rects: [] });
    runs[runs.length - 1].rects.push({ at, rect, name: names.next(name) });
  }
  if (!field.layers) return runs;
  const byLayer = new Map(runs.map((run) => [run.layer, run]));
  return field.layers.map(({ name, ownName = name }) => ({
    layer: name,
    ownLayer: ownName,
    rects: byLayer.get(name)?.rects ?? [],
  }));
}
