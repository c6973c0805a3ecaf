import type { Count, Slide } from './puzzle';
import type { Moved } from './rules/simulation';

/** Returns how many moves a slide counts as. `previous` is the slide before it. */
export function costOf(
  count: Count,
  slide: Slide,
  { steps, pushes }: Pick<Moved, 'steps' | 'pushes'>,
  previous?: Slide,
): number {
  switch (count) {
    case 'slides':
      return 1;
    case 'cells':
      return steps;
    case 'pieces':
      return previous && isSamePiece(previous, slide) ? 0 : 1;
    case 'pushes':
      return pushes;
  }
}

function isSamePiece(a: Slide, b: Slide): boolean {
  return 'piece' in a && 'piece' in b && a.piece === b.piece;
}
