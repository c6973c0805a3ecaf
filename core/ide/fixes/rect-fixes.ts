import type { PlacedLayout, RectsDocument } from '../../document/document';
import { readyFindingsOf } from '../../document';
import type { Code } from '../../findings/codes';
import type { Finding } from '../../findings/finding';
import type { Layout } from '../../layout/layout';
import { MARKS, type MarkCode } from '../../layout/marks';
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
  const fixes = [...moveFix(document, placed, n, code), ...trimFix(document, placed, n)];
  if (code === 'overlap' || code === 'too-close') {
    const { count, lowest } = placed.layout.partners.count(n, code);
    if (count === lowest.length) {
      // Nesting comes first, since what lies wholly inside another is most often meant to.
      if (code === 'overlap') fixes.unshift(...nestFix(placed, n, lowest));
      fixes.push(...allowFix(placed, n, code, lowest, document.source.lineEnd));
    }
  }
  return fixes.filter(({ edits }) => {
    const edited = withEdits(document, edits);
    const after = edited.fields.at(placed.number);
    if (after?.kind !== 'layout' || after.layout.marks[n] & MARKS[code]) return false;
    const touched = edits.flatMap(
      ({ range }) => placed.origins.numberAt(range.start.line - placed.firstLine) ?? [],
    );
    const known = tally(readyFindingsOf(document, [], placed));
    const now = [...tally(readyFindingsOf(edited, [], after))];
    return (
      addsNoMark(placed.layout, after.layout, touched) &&
      now.every(([it, count]) => count <= (known.get(it) ?? 0))
    );
  });
}

function addsNoMark(before: Layout, after: Layout, touched: readonly number[]): boolean {
  const marksBefore = before.marks;
  if (after.marks.some((marks, n) => marks & ~marksBefore[n])) return false;
  return !touched.some((n) => hasNewPartner(before, after, n));
}

/** Marks alone would miss a new pair between two rectangles that both had other partners. */
function hasNewPartner(before: Layout, after: Layout, n: number): boolean {
  return after.pairCodes.some((code) => {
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
