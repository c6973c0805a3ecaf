import type { Diagnostic, Fix } from '../diagnostics';
import type { Document } from '../document';
import type { FixProposal } from '../layout';
import { memoize } from '../memoize';
import { growParentFix, moveFixes, setBoxEdits, trimFix, trimToParentFix } from './boxes';
import { allowFix, nestFix } from './intent';
import { makesNoNewError, solves } from './proof';
import { renameFix } from './rename';
import { statementFixes } from './statements';
import { proposalsFor, targetOf, type FixTarget } from './target';

/** An editor asks at each move of the cursor, and testing one fix reads the file again. */
const cacheOf = memoize<Document, Map<string, Fix[]>>(() => new Map());

/** Returns the fixes of a diagnostic, best first. Each works, and causes no new problem. */
export function fixesFor(document: Document, diagnostic: Diagnostic): Fix[] {
  const cache = cacheOf(document);
  const key = JSON.stringify(diagnostic);
  const fixes = cache.get(key) ?? findFixes(document, diagnostic);
  cache.set(key, fixes);
  return fixes;
}

function findFixes(document: Document, diagnostic: Diagnostic): Fix[] {
  const target = targetOf(document, diagnostic);
  const { rects, readOnlyReason } = document;
  if (readOnlyReason !== undefined) return [];
  if (target) return proposalsFor(target).flatMap((it) => fixesFrom(it, target, diagnostic));
  if (!rects) return deleteNoArea(document, diagnostic);
  return statementFixes(rects, diagnostic).filter(({ edits }) =>
    makesNoNewError(rects, rects.withEdits(edits), diagnostic),
  );
}

function fixesFrom(proposal: FixProposal, target: FixTarget, diagnostic: Diagnostic): Fix[] {
  const { document, field, n } = target;
  const { objects } = field.layout.scene;
  const works = (fix: Fix): boolean => solves(target, document.withEdits(fix.edits));
  switch (proposal.kind) {
    case 'delete': {
      const edits = objects && document.deletionOf([objects.indexOf(proposal.rect)]);
      const { title, safety } = proposal;
      return !edits || 'refusal' in edits ? [] : [{ title, safety, edits }];
    }
    case 'set-box': {
      const edits = setBoxEdits(field, new Map([[n, proposal.box]]));
      const { title, safety } = proposal;
      return edits ? [{ title, safety, edits }].filter(works) : [];
    }
    case 'move':
      for (const fix of moveFixes(target, proposal.goal)) if (works(fix)) return [fix];
      return [];
    case 'trim':
      return trimFix(target).filter(works);
    case 'trim-to-parent':
      return trimToParentFix(target).filter(works);
    case 'grow-parent':
      return growParentFix(target).filter(works);
    case 'nest':
      return nestFix(target).filter(works);
    case 'allow':
      return allowFix(target, proposal.verb).filter(works);
    case 'rename': {
      const { rects } = document;
      if (!rects) return [];
      return renameFix(rects, diagnostic).filter(({ edits }) =>
        makesNoNewError(rects, rects.withEdits(edits), diagnostic),
      );
    }
  }
}

function deleteNoArea(document: Document, { object }: Diagnostic): Fix[] {
  const edits = object && document.deletionOf([object.index]);
  if (!object || !edits || 'refusal' in edits) return [];
  return [{ title: `Delete ${object.title}`, safety: object.deletion, edits }];
}
