import { exportSvg } from '../core/formats';
import { sourceOf, type Field } from './fields';

/** The picture of `rects export --to svg`, with the field's diagnostics drawn in it. */
export function toSvg(field: Field): string {
  const { document, field: source } = sourceOf(field);
  return [...exportSvg(document, source)].join('');
}
