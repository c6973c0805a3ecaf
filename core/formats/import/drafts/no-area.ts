import { diagnostic, type Diagnostic } from '../../../diagnostics';
import { formatExact } from '../../../geometry';
import { showName } from '../../../scene';
import { sizeOf } from './layout-draft';
import { wordsOf } from './rule-words';
import type { SceneSource } from './scenes';

/** Each `no-area` that no `skip` takes away, with the file's own name for its field. */
export function noAreaDiagnostics({
  draft,
  content,
  rules: { skips },
}: SceneSource): Map<Diagnostic, string> {
  const diagnostics = new Map<Diagnostic, string>();
  for (const { rect, fieldName } of draft.withNoArea) {
    const words = wordsOf(rect, draft);
    if (skips.some((word) => word === undefined || words.includes(word))) continue;
    const title = rect.name ? showName(rect.name) : (draft.aliasOf(rect) ?? 'This box');
    const { width, height } = sizeOf(rect.box);
    const message = `${title} has no area: it is ${formatExact(width)}×${formatExact(height)}.`;
    diagnostics.set(diagnostic('no-area', content.placeOf(rect.span), message), fieldName);
  }
  return diagnostics;
}
