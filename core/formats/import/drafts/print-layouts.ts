import { counted } from '../../../diagnostics';
import { formatExact, numbersOf } from '../../../geometry';
import { writeName } from '../../../scene';
import { TextDraft } from './text-draft';
import { contentsOf, fieldNamesOf } from './field-contents';
import type { LayoutDraft } from './layout-draft';

/** The `.rects` text that says the same. It throws if that would be past the language's limits. */
export function printLayouts(layouts: LayoutDraft): TextDraft {
  const text = new TextDraft();
  const names = fieldNamesOf(layouts);
  layouts.fields.forEach((field, number) => {
    const { span } = field;
    text.gap(span);
    text.field(span, names[number], field.size);
    contentsOf(layouts, field).forEach(({ layer, rects }, run) => {
      if (run > 0 && field.layers) text.gap(span);
      if (layer) text.line(span, `layer ${writeName(layer)}`);
      for (const { rect, name } of rects) {
        if (rect.shape) continue;
        // The id is what finds an object again in its own tool.
        const alias = layouts.hasOwnIds ? layouts.aliasOf(rect) : undefined;
        text.statement(rect.span, [
          'rect',
          name && writeName(name),
          ...numbersOf(rect.box).map(formatExact),
          ...(rect.tags ?? []).map((tag) => `tag=${writeName(tag)}`),
          ...(rect.ignores ?? []).map((code) => `ignore=${code}`),
          alias ? `// ${alias}` : '',
        ]);
      }
    });
    for (const words of field.allows ?? []) {
      text.statement(span, ['allow', ...words.map((word) => word ?? '*')]);
    }
  });
  return text;
}

export function notesOnShapes(layouts: LayoutDraft): string[] {
  const count = layouts.fields
    .flatMap(({ rects }) => rects)
    .filter((at) => layouts.rect(at).shape).length;
  const note = `Left out ${counted(count, 'shape')}: a .rects file holds only upright rectangles.`;
  return count > 0 ? [note] : [];
}
