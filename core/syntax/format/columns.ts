import { displayWidth } from '../display-width';

/** A wider word sticks out, rather than pushing all its neighbours to the right. */
const MAX_ALIGNED_WIDTH = 40;

export type Alignment = 'left' | 'right';

export function widestOf(texts: readonly string[], maxWidth = MAX_ALIGNED_WIDTH): number {
  return texts
    .map(displayWidth)
    .reduce((widest, it) => (it > widest && it <= maxWidth ? it : widest), 0);
}

export function columnWidths(rows: readonly (readonly string[])[], maxWidth?: number): number[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach(
      (text, column) =>
        (widths[column] = Math.max(widths.at(column) ?? 0, widestOf([text], maxWidth))),
    );
  }
  return widths;
}

export function pad(text: string, width: number, alignment: Alignment): string {
  const padding = ' '.repeat(Math.max(0, width - displayWidth(text)));
  return alignment === 'left' ? text + padding : padding + text;
}
