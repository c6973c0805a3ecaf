import type { PlacedLayout, RectsDocument } from '../../document/document';
import type { Code } from '../../findings/codes';
import type { Finding } from '../../findings/finding';
import type { Layout } from '../../layout/layout';
import { MARKS, type MarkCode } from '../../layout/marks';
import { pairCodesOf } from '../../layout/overlap-rule';
import { moveFix, trimFix } from './box-fixes';
import { withEdits, type Fix } from './fix';
import { allowFix, nestFix } from './intent-fixes';

/** Fixes for one of a rectangle's marks. Each is tried out, and offered only if it works. */
export function rectFixes(
  document: RectsDocument,
  placed: PlacedLayout,
  n: number,
  code: MarkCode,
): Fix[] {
  if (code === 'duplicate-name') return [];
  const fixes = [...moveFix(placed, n, code), ...trimFix(placed, n)];
  if (code === 'overlap' || code === 'too-close') {
    const { count, lowest } = placed.layout.partners.count(n, code);
    if (count === lowest.length) {
      // Nesting comes first, since what lies wholly inside another is most often meant to.
      if (code === 'overlap') fixes.unshift(...nestFix(placed, n, lowest));
      fixes.push(...allowFix(placed, n, code, lowest, document.source.lineEnd));
    }
  }
  return fixes.filter(({ edits }) => {
    const after = withEdits(document, edits).fields.at(placed.number);
    if (after?.kind !== 'layout' || after.layout.marks[n] & MARKS[code]) return false;
    const touched = edits.flatMap(
      ({ range }) => placed.layout.rects.numberAt(range.start.line - placed.firstLine) ?? [],
    );
    return addsNothing(placed.layout, after.layout, touched);
  });
}

function addsNothing(before: Layout, after: Layout, touched: readonly number[]): boolean {
  const marksBefore = before.marks;
  if (after.marks.some((marks, n) => marks & ~marksBefore[n])) return false;
  if (touched.some((n) => hasNewPartner(before, after, n))) return false;
  const known = tally(before.lineFindings);
  return [...tally(after.lineFindings)].every(([code, count]) => count <= (known.get(code) ?? 0));
}

/** Marks alone would miss a new pair between two rectangles that both had other partners. */
function hasNewPartner(before: Layout, after: Layout, n: number): boolean {
  return pairCodesOf(after.pairing.rule).some((code) => {
    const known = new Set<number>();
    before.partners.forEach(n, code, (partner) => Boolean(known.add(partner)));
    return !after.partners.forEach(n, code, (partner) => known.has(partner));
  });
}

function tally(findings: readonly Finding[]): Map<Code, number> {
  const counts = new Map<Code, number>();
  for (const { code } of findings) counts.set(code, (counts.get(code) ?? 0) + 1);
  return counts;
}
