import { finding, type Finding } from '../../../findings';
import { formatExact } from '../../../geometry';
import { showName } from '../../../scene';
import { sizeOf } from './layout-draft';
import { wordsOf } from './rule-words';
import type { SceneSource } from './scenes';

/** Each `no-area` that no `skip` takes away, with the file's own name for its field. */
export function noAreaFindings({
  draft,
  original,
  rules: { skips },
}: SceneSource): Map<Finding, string> {
  const findings = new Map<Finding, string>();
  for (const { rect, fieldName } of draft.withNoArea) {
    const words = wordsOf(rect, draft);
    if (skips.some((word) => word === undefined || words.includes(word))) continue;
    const title = rect.name ? showName(rect.name) : (draft.aliasOf(rect) ?? 'This box');
    const { width, height } = sizeOf(rect.box);
    const message = `${title} has no area: it is ${formatExact(width)}×${formatExact(height)}.`;
    findings.set(finding('no-area', original.placeOf(rect.span), message), fieldName);
  }
  return findings;
}
