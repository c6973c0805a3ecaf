import { CodeActionKind, type Range, type TextEdit } from 'vscode-languageserver-types';
import { rangeOf, type Diagnostic, type Fix } from '../../diagnostics';
import { verdictDiagnostics, type Document } from '../../document';
import { fixesFor, parFix } from '../../fixes';
import type { Verdict } from '../../solver';

/** A quick fix or a refactoring, as it is offered. */
export interface Action {
  /** Unique among the actions for its range. */
  readonly title: string;
  readonly edits: readonly TextEdit[];
  /** One of the protocol's kinds of code action. */
  readonly kind: string;
  /** Asking for this range returns the action again. */
  readonly range: Range;
  /** The diagnostic that the action fixes, if any. */
  readonly diagnostic?: Diagnostic;
  /** An editor may apply it without showing a menu. */
  readonly isPreferred?: boolean;
}

/** Editors ask at every move of the cursor, so a long selection gets fixes for its start only. */
const [MAX_LINES, MAX_DIAGNOSTICS] = [3, 12];

/** Returns the fixes for the diagnostics in a range. `verdictOf` returns the verdicts known so far. */
export function quickFixesIn(
  document: Document,
  { start, end }: Range,
  verdictOf: (field: number) => Verdict | undefined = () => undefined,
): Action[] {
  const actions = new Map<string, Action>();
  const offer = (fixes: readonly Fix[], range: Range, diagnostic?: Diagnostic): void => {
    // A change to a layout is a matter of taste, even if it is the only one on offer.
    const isOnlyRepair = fixes.length === 1 && diagnostic !== undefined && !diagnostic.subject;
    for (const { title, safety, edits } of fixes) {
      const key = `${diagnostic?.line ?? range.start.line} ${title}`;
      if (actions.has(key)) continue;
      const isPreferred = safety === 'safe' || isOnlyRepair;
      const kind = CodeActionKind.QuickFix;
      actions.set(key, { title, edits, kind, range, diagnostic, isPreferred });
    }
  };

  const lastLine = start.line + MAX_LINES - 1;
  const range = { start, end: end.line > lastLine ? { line: lastLine, character: 0 } : end };
  const verdicts: Diagnostic[] = [];
  for (let line = start.line; line <= range.end.line; line++) {
    const field = document.rects?.fieldAt(line);
    if (field?.kind !== 'puzzle' || field.firstLine !== line) continue;
    const verdict = verdictOf(field.number);
    if (verdict) verdicts.push(...verdictDiagnostics(field, verdict));
    if (verdict?.outcome !== 'solved') continue;
    offer(parFix(field, verdict.moves), rangeOf({ line, start: 0, end: 0 }));
  }
  for (const diagnostic of [...document.diagnostics({ range, verdicts })].slice(
    0,
    MAX_DIAGNOSTICS,
  )) {
    const own = rangeOf({ ...diagnostic, end: diagnostic.start });
    offer(fixesFor(document, diagnostic), own, diagnostic);
  }
  return [...actions.values()];
}
