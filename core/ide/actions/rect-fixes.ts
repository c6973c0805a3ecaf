import { type RectsLayout, type DocumentLayout, type RectsDocument } from '../../document';
import type { Editable } from '../../edits';
import { isSameBox } from '../../geometry';
import { MARKS, type Layout, type MarkCode } from '../../layout';
import { growParentFix, moveFixes, trimFix } from './box-fixes';
import { withEdits, type Fix } from './fix';
import { allowFix, nestFix } from './intent-fixes';
import { isWithin, tally } from './proof';

/** Fixes for one of a rectangle's marks. Each is tried out, and offered only if it works. */
export function rectFixes(
  document: RectsDocument,
  placed: RectsLayout,
  n: number,
  code: MarkCode,
): Fix[] {
  const moves = boxFixes(document, placed, n, code);
  if (code !== 'overlap' && code !== 'too-close') return moves;
  const { count, lowest } = placed.layout.partners.count(n, code);
  if (count > lowest.length) return moves;
  const works = (fix: Fix): boolean => removesMark(document, placed, n, code, fix);
  // Nesting comes first, since what lies wholly inside another is most often meant to.
  return [
    ...(code === 'overlap' ? nestFix(placed, n, lowest).filter(works) : []),
    ...moves,
    ...allowFix(placed, n, code, lowest, document.source.lineEnd).filter(works),
  ];
}

/** Those that change only numbers, and so suit a file of any format. */
export function boxFixes(
  document: Editable,
  placed: DocumentLayout,
  n: number,
  code: MarkCode,
): Fix[] {
  if (code === 'duplicate-name') return [];
  const works = (fix: Fix): boolean => removesMark(document, placed, n, code, fix);
  const resizes = [
    ...trimFix(document, placed, n, code),
    ...(code === 'outside-parent' ? growParentFix(document, placed, n) : []),
  ].filter(works);
  for (const move of moveFixes(document, placed, n, code)) {
    if (works(move)) return [move, ...resizes];
  }
  return resizes;
}

/** From every copy of its line, and with no diagnostic added anywhere. */
function removesMark(
  document: Editable,
  placed: DocumentLayout,
  n: number,
  code: MarkCode,
  { edits }: Fix,
): boolean {
  const edited = withEdits(document, edits);
  const after = edited.fields.at(placed.number);
  const [before, { first, end }] = [placed.layout, placed.origins.copiesOf(n)];
  if (after?.kind !== 'layout' || after.layout.rects.count !== before.rects.count) return false;
  const [{ marks }, known] = [after.layout, before.marks];
  if (marks.subarray(first, end).some((it) => it & MARKS[code])) return false;
  if (marks.some((it, other) => it & ~known[other])) return false;
  return (
    !gainsPartner(before, after.layout) &&
    isWithin(
      tally(edited.diagnostics({ field: after, only: 'statements' })),
      tally(document.diagnostics({ field: placed, only: 'statements' })),
    )
  );
}

/** Marks alone would miss a new pair between two rectangles that both had other partners. */
function gainsPartner(before: Layout, after: Layout): boolean {
  const { marks, rects, pairCodes } = after;
  const hasNewPartner = (n: number): boolean =>
    pairCodes.some(
      (code) =>
        !after.partners.forEach(
          n,
          code,
          (partner) => before.diagnosticBetween(n, partner) === code,
        ),
    );
  const hasChanged = (n: number): boolean =>
    marks[n] !== 0 &&
    (!isSameBox(rects.box(n), before.rects.box(n)) || after.parentOf(n) !== before.parentOf(n));
  return marks.some((_, n) => hasChanged(n) && hasNewPartner(n));
}
