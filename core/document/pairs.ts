import { lineInFile } from '../diagnostics';
import { plainBox } from '../geometry';
import type { DocumentLayout } from './fields';

/** Two rectangles that overlap, or are too close. */
export interface Pair {
  /** The two rectangles' numbers, the lower first. */
  readonly numbers: [number, number];
  readonly names: [string | null, string | null];
  /** Where they stand in the file, from 1. */
  readonly lines: [number, number];
  /** The box around what they share, which is flat if they only touch. Null if they are apart. */
  readonly shared: { left: number; top: number; width: number; height: number } | null;
  /** The shared area as a part of their union's. */
  readonly iou: number;
}

export function pairOf(field: DocumentLayout, a: number, b: number): Pair {
  const { rects } = field.layout;
  const lineOf = (n: number): number => lineInFile(field, field.origins.line(n)) + 1;
  const contact = field.layout.contact(a, b);
  return {
    numbers: [a, b],
    names: [rects.name(a) ?? null, rects.name(b) ?? null],
    lines: [lineOf(a), lineOf(b)],
    shared: contact && contact.depth >= 0 ? plainBox(contact.region) : null,
    iou: contact?.iou ?? 0,
  };
}
