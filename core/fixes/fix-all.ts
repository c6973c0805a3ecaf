// Applies fixes in bulk. Testing each by itself would read the file once for each, so a pass applies
// all the fixes of one kind, reads the result once, and takes back those that made anything worse.
import type { TextEdit } from 'vscode-languageserver-types';
import type { Diagnostic, Safety } from '../diagnostics';
import type { Document, DocumentLayout } from '../document';
import { listIn, type Box } from '../geometry';
import { flagOf, tileRegionsOf } from '../layout';
import { setBoxEdits } from './boxes';
import { counterpartOf, makesNoNewError, readsAsWell, worsenedRects } from './proof';
import { commentFix } from './statements';
import { proposalsFor, targetOf, type FixTarget } from './target';

export interface FixAllOptions {
  /** Also applies the unsafe fixes. */
  readonly unsafe?: boolean;
  /** Returns true for a diagnostic to leave alone. `document` is the version that it belongs to. */
  readonly skips?: (diagnostic: Diagnostic, document: Document) => boolean;
}

export interface Fixed {
  readonly document: Document;
  /** How many fixes were applied. */
  readonly fixed: number;
}

interface TextFix {
  readonly kind: 'text';
  readonly edits: readonly TextEdit[];
}

/** Objects are given by their index in the file. */
interface Deletion {
  readonly kind: 'delete';
  readonly object: number;
  readonly keeps?: number;
}

interface BoxChange {
  readonly kind: 'set-box';
  readonly target: FixTarget;
  readonly box: Box;
}

type BulkFix = (TextFix | Deletion | BoxChange) & { readonly safety: Safety };

/** Applies passes until one changes nothing, so fixing the result again has no effect. */
export function fixAll(original: Document, options: FixAllOptions = {}): Fixed {
  let result: Fixed = { document: original, fixed: 0 };
  for (;;) {
    const { document } = result;
    const fixes = bulkFixesIn(document, options);
    const pass =
      applyText(
        document,
        fixes.filter((it) => it.kind === 'text'),
      ) ??
      applyDeletions(
        document,
        fixes.filter((it) => it.kind === 'delete'),
      ) ??
      applyBoxes(
        document,
        fixes.filter((it) => it.kind === 'set-box'),
      );
    if (!pass) return result;
    result = { document: pass.document, fixed: result.fixed + pass.fixed };
  }
}

/** Returns which flag would fix a diagnostic. It is fast, since it does not apply the fix. */
export function bulkSafety(
  document: Document,
  diagnostic: Diagnostic,
): 'safe' | 'unsafe' | undefined {
  const fix = bulkFixFor(document, diagnostic);
  if (!fix || fix.safety === 'manual') return undefined;
  return fix.kind === 'set-box' && wouldCollide(fix) ? undefined : fix.safety;
}

/** Whether the new box is in a pair or a wall that the old one is not, so a pass would take it back. */
function wouldCollide({ target: { field, n }, box }: BoxChange): boolean {
  const { layout } = field;
  const hasNewPartner = layout.pairCodes.some(
    (code) =>
      !layout.partners.forEach(n, code, (it) => layout.diagnosticBetween(n, it) === code, box),
  );
  return (
    hasNewPartner ||
    (tileRegionsOf(layout, n, box).length > 0 && tileRegionsOf(layout, n).length === 0)
  );
}

function bulkFixesIn(document: Document, { unsafe, skips }: FixAllOptions): BulkFix[] {
  const fixes: BulkFix[] = [];
  for (const diagnostic of document.diagnostics()) {
    const fix = bulkFixFor(document, diagnostic);
    const isWanted = fix?.safety === 'safe' || (unsafe && fix?.safety === 'unsafe');
    if (isWanted && !skips?.(diagnostic, document)) fixes.push(fix);
  }
  return fixes;
}

/** Only a diagnostic's first fix is ever applied in bulk. */
function bulkFixFor(document: Document, diagnostic: Diagnostic): BulkFix | undefined {
  if (document.readOnlyReason !== undefined) return undefined;
  const { object } = diagnostic;
  if (object) return { kind: 'delete', safety: object.deletion, object: object.index };
  const target = targetOf(document, diagnostic);
  if (!target) {
    const fix = document.rects && commentFix(document.rects.source, diagnostic);
    return fix && { kind: 'text', ...fix };
  }
  const proposal = proposalsFor(target).at(0);
  const { objects } = target.field.layout.scene;
  if (proposal?.kind === 'set-box') return { ...proposal, target };
  if (proposal?.kind !== 'delete' || !objects) return undefined;
  const { safety, rect, keeps } = proposal;
  const kept = keeps === undefined ? undefined : objects.indexOf(keeps);
  return { kind: 'delete', safety, object: objects.indexOf(rect), keeps: kept };
}

function applyText(document: Document, fixes: readonly TextFix[]): Fixed | undefined {
  if (fixes.length === 0) return undefined;
  return { document: document.withEdits(fixes.flatMap(({ edits }) => edits)), fixed: fixes.length };
}

/** An object is deleted only while what makes it redundant stays. The rest wait for the next pass. */
function applyDeletions(document: Document, deletions: readonly Deletion[]): Fixed | undefined {
  const [deleted, kept] = [new Set<number>(), new Set<number>()];
  for (const { object, keeps } of deletions) {
    if (kept.has(object) || (keeps !== undefined && deleted.has(keeps))) continue;
    deleted.add(object);
    if (keeps !== undefined) kept.add(keeps);
  }
  if (deleted.size === 0) return undefined;
  let objects = [...deleted].sort((a, b) => a - b);
  let edits = document.deletionOf(objects);
  if ('refusal' in edits) {
    objects = objects.filter((it) => !('refusal' in document.deletionOf([it])));
    edits = document.deletionOf(objects);
  }
  if ('refusal' in edits || edits.length === 0) return undefined;
  const edited = document.withEdits(edits);
  return readsAsWell(document, edited) ? { document: edited, fixed: objects.length } : undefined;
}

function applyBoxes(document: Document, all: readonly BoxChange[]): Fixed | undefined {
  const byField = new Map<DocumentLayout, BoxChange[]>();
  for (const change of all) listIn(byField, change.target.field).push(change);
  let plans = [...byField].flatMap(([field, changes]) => planFor(field, changes));
  while (plans.length > 0) {
    const edited = document.withEdits(plans.flatMap(({ edits }) => edits));
    if (!readsAsWell(document, edited) || !makesNoNewError(document, edited)) return undefined;
    const remaining = plans.map((plan) => withoutFailures(plan, edited));
    if (remaining.every((changes, at) => changes.length === plans[at].changes.length)) {
      return { document: edited, fixed: remaining.flat().length };
    }
    plans = plans.flatMap(({ field }, at) => planFor(field, remaining[at]));
  }
  return undefined;
}

interface FieldPlan {
  readonly field: DocumentLayout;
  readonly changes: readonly BoxChange[];
  readonly edits: readonly TextEdit[];
}

/** Keeps one change for each rectangle, and leaves out those that the format cannot write. */
function planFor(field: DocumentLayout, all: readonly BoxChange[]): FieldPlan[] {
  const editsOf = (changes: readonly BoxChange[]): TextEdit[] | undefined =>
    setBoxEdits(field, new Map(changes.map(({ target, box }) => [target.n, box])));
  let changes = [...new Map(all.map((it) => [it.target.n, it])).values()];
  let edits = editsOf(changes);
  if (!edits) {
    changes = changes.filter((it) => editsOf([it]));
    edits = editsOf(changes);
  }
  return edits && edits.length > 0 ? [{ field, changes, edits }] : [];
}

/** Returns the changes that worked. If it cannot tell which caused a new problem, it returns none. */
function withoutFailures({ field, changes }: FieldPlan, edited: Document): readonly BoxChange[] {
  const after = counterpartOf(field, edited)?.layout;
  if (!after) return [];
  const { origins, layout } = field;
  const worsened = new Set(worsenedRects(layout, after));
  const good = changes.filter(({ target: { n, check } }) => {
    const { first, end } = origins.copiesOf(n);
    for (let copy = first; copy < end; copy++) {
      if (worsened.has(copy) || after.problems[copy] & flagOf(check)) return false;
    }
    return true;
  });
  return worsened.size > 0 && good.length === changes.length ? [] : good;
}
