// Edits that delete XML elements and the items of JSON lists, and leave every other byte.
import type { Span } from '../../../diagnostics';
import type { SpanEdit } from '../drafts/layout-draft';

/** Deletes an element. If it has its lines to itself, they go too. */
export function deleteElement(text: string, { start, end }: Span): SpanEdit {
  let from = start;
  while (text[from - 1] === ' ' || text[from - 1] === '\t') from--;
  const lineBreak = /\r?\n$|\r$/.exec(text.slice(Math.max(from - 2, 0), from))?.[0];
  const endsLine = /[ \t]*[\r\n]/y;
  endsLine.lastIndex = end;
  return {
    start: lineBreak && endsLine.test(text) ? from - lineBreak.length : start,
    end,
    text: '',
  };
}

/**
 * Deletes the items of a list at some indexes. Each takes the comma before it, or the one after it
 * if no earlier item stays. No two of the edits overlap.
 */
export function deleteListItems(
  count: number,
  spanOf: (index: number) => Span,
  indexes: Iterable<number>,
): SpanEdit[] {
  return [...indexes]
    .sort((a, b) => a - b)
    .map((index, rank) => {
      const { start, end } = spanOf(index);
      if (index > rank) return { start: spanOf(index - 1).end, end, text: '' };
      return { start, end: index + 1 < count ? spanOf(index + 1).start : end, text: '' };
    });
}
