// Builds the diagnostics of rectangles from the checks that they fail.
import { CODES, counted, inFile, type Diagnostic } from '../diagnostics';
import { CHECKS, checksIn, flagOf, type RectCheck } from '../layout';
import type { DocumentField, DocumentLayout } from './fields';

const NO_PARTNERS = { count: 0, lowest: [] };

const knownShown = new WeakMap<Uint16Array, Uint16Array>();

/** Returns the layout's problems. Among the copies of one line, only the first shows each kind. */
export function shownProblems({ layout, origins }: DocumentLayout): Uint16Array {
  const { problems } = layout;
  if (!origins.hasCopies) return problems;
  let shown = knownShown.get(problems);
  if (shown) return shown;
  shown = new Uint16Array(problems.length);
  for (let n = 0, end = 0, seen = 0; n < problems.length; n++) {
    if (problems[n] === 0) continue;
    if (n >= end) [end, seen] = [origins.copiesOf(n).end, 0];
    shown[n] = problems[n] & ~seen;
    seen |= problems[n];
  }
  knownShown.set(problems, shown);
  return shown;
}

/** Returns a rectangle's diagnostics, even if it is a copy whose line shows those of another. */
export function rectDiagnosticsOf(field: DocumentLayout, n: number): Diagnostic[] {
  return checksIn(field.layout.problems[n]).flatMap((check) => build(field, n, check, ''));
}

/** Returns the diagnostics for these flags, each counting the other copies that have the problem. */
export function shownDiagnosticsOf(field: DocumentLayout, n: number, flags: number): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const check of checksIn(flags)) {
    diagnostics.push(...build(field, n, check, describeCopies(field, n, check)));
  }
  return diagnostics;
}

function describeCopies({ layout, origins }: DocumentLayout, n: number, check: RectCheck): string {
  if (!origins.hasCopies) return '';
  const { first, end } = origins.copiesOf(n);
  const [{ problems }, flag] = [layout, flagOf(check)];
  let others = 0;
  for (let copy = first; copy < end; copy++) if (copy !== n && problems[copy] & flag) others++;
  const copies = counted(others, 'other copy is', 'other copies are');
  return others > 0 ? ` ${copies} also ${check.state}.` : '';
}

/** Returns every rectangle that a diagnostic involves besides its subject, ascending. */
export function allPartners(
  { fields }: { readonly fields: readonly DocumentField[] },
  { subject }: Diagnostic,
): readonly number[] {
  const field = subject && fields.at(subject.field);
  if (!subject || field?.kind !== 'layout') return [];
  if (subject.partnerCount === subject.partners.length) return subject.partners;
  return CHECKS[subject.check].allPartners?.(field.layout, subject.rect) ?? [];
}

function build(field: DocumentLayout, n: number, check: RectCheck, suffix: string): Diagnostic[] {
  const { layout, origins } = field;
  const { code } = check;
  const { line, start, end } = origins.place(n);
  return check.report(layout, n).map(({ message, links, partners = NO_PARTNERS, tileLayer }) => {
    const subject = {
      field: field.number,
      rect: n,
      check: CHECKS.indexOf(check),
      partners: partners.lowest,
      partnerCount: partners.count,
      tileLayer,
    };
    const related = links?.map((link) => {
      const { line, start, end } = origins.place(link.rect);
      return { line, start, end, message: link.message };
    });
    const { severity } = CODES[code];
    const found = { code, severity, message: message + suffix, line, start, end, related, subject };
    return inFile(field, found);
  });
}
