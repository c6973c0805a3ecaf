import assert from 'node:assert/strict';
import type { RectsDocument } from '../../../../core/document';

/** The document after a planned edit, which must not have been refused. */
export function applied(document: RectsDocument, plan) {
  assert.ok('edits' in plan, plan.refusal);
  return document.edit(
    plan.edits.map(({ range, newText }) => ({ range, text: newText })).reverse(),
  );
}
