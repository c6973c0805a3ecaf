import type { Diagnostic, Subject } from '../diagnostics';
import type { Document, DocumentLayout } from '../document';
import { CHECKS, type FixProposal, type RectCheck } from '../layout';

/** The rectangle that a diagnostic is about, and the check that it fails. */
export interface FixTarget {
  readonly document: Document;
  readonly field: DocumentLayout;
  readonly n: number;
  readonly check: RectCheck;
  readonly subject: Subject;
}

export function targetOf(document: Document, { subject }: Diagnostic): FixTarget | undefined {
  const field = subject && document.fields.at(subject.field);
  if (!subject || field?.kind !== 'layout') return undefined;
  return { document, field, n: subject.rect, check: CHECKS[subject.check], subject };
}

export function proposalsFor({ field, n, check }: FixTarget): FixProposal[] {
  return check.fixes?.(field.layout, n) ?? [];
}
