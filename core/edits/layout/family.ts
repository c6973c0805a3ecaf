import type { DocumentLayout } from '../../document';
import type { FieldLine } from '../../diagnostics';

/** Returns these rectangles first, and then all that moves with them: their copies and descendants. */
export function familyOf(
  { layout, origins }: DocumentLayout,
  numbers: Iterable<number>,
): Set<number> {
  let family = layout.withDescendants(numbers);
  for (let size = 0; origins.hasCopies && family.size > size;) {
    size = family.size;
    for (const leader of oneOfEachLine(origins, [...family])) {
      const { first, end } = origins.copiesOf(leader);
      for (let n = first; n < end; n++) family.add(n);
    }
    family = layout.withDescendants(family);
  }
  return family;
}

/** Keeps only the first listed copy of each line. */
export function oneOfEachLine(
  origins: DocumentLayout['origins'],
  numbers: Iterable<number>,
): number[] {
  if (!origins.hasCopies) return [...numbers];
  const leaders = new Map<number, number>();
  let copies = { first: 0, end: 0 };
  for (const n of numbers) {
    if (n >= copies.first && n < copies.end) continue;
    copies = origins.copiesOf(n);
    if (!leaders.has(copies.first)) leaders.set(copies.first, n);
  }
  return [...leaders.values()];
}

/** The lines that declare some rectangles, each once, from the top. */
export function linesOf({ origins }: DocumentLayout, numbers: Iterable<number>): FieldLine[] {
  return oneOfEachLine(origins, numbers)
    .map((n) => origins.line(n))
    .sort((a, b) => a - b);
}
