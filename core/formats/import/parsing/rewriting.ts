// Edits that replace numbers and delete rows, and leave every other byte.
import type { Span } from '../../../diagnostics';
import { type Exact, formatExact } from '../../../geometry';
import type { SpanEdit } from '../drafts/layout-draft';
import { parseDecimal } from './decimal';

const NUMBER = /[-+]?[\d.]+(?:e[-+]?\d+)?/gi;

/** Formats a number to replace `old`. If that was padded with zeros, as `2.50` is, so is this. */
export function writeDecimal(value: Exact, old = '', mark = '.'): string {
  const [whole, fraction = ''] = formatExact(value).split('.');
  const places = fraction.padEnd(/[.,](\d*0)$/.exec(old)?.[1].length ?? 0, '0');
  return places ? whole + mark + places : whole;
}

/** Finds the numbers in a span, such as a JSON list or an XML attribute. */
export function numberSpansIn(text: string, { start, end }: Span): Span[] {
  return Array.from(text.slice(start, end).matchAll(NUMBER), (match) => ({
    start: start + match.index,
    end: start + match.index + match[0].length,
  }));
}

/** Replaces those of the numbers at `spans` that `change` gives another value. */
export function rewriteNumbers(
  text: string,
  spans: readonly Span[],
  change: (old: Exact[]) => Exact[] | string,
): SpanEdit[] | string {
  const written = spans.map(({ start, end }) => text.slice(start, end));
  const old = written.map((it) => parseDecimal(it.replace(',', '.')) ?? NaN);
  const wanted = change(old);
  if (typeof wanted === 'string') return wanted;
  if (wanted.length !== old.length || old.includes(NaN)) {
    return 'Its numbers are written in a form that Rects cannot edit.';
  }
  const mark = written.some((it) => it.includes(',')) ? ',' : '.';
  return spans.flatMap(({ start, end }, at) =>
    wanted[at] === old[at] ? [] : { start, end, text: writeDecimal(wanted[at], written[at], mark) },
  );
}

/** Deletes a row of a table or a YOLO file, with its line break. */
export function deleteRow(text: string, { start, end }: Span): SpanEdit {
  const lineBreak = /^(\r\n?|\n)?/.exec(text.slice(end, end + 2))?.[0] ?? '';
  return { start, end: end + lineBreak.length, text: '' };
}
