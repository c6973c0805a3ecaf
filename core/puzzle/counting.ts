import type { Count, Rule, Slide } from './puzzle';

/** What `count=` may be under each rule. */
export const COUNTS: Readonly<Record<Rule, readonly Count[]>> = {
  step: ['slides', 'cells', 'pieces'],
  glide: ['slides', 'pieces'],
  tilt: ['slides'],
  shift: ['slides', 'cells'],
};

/** How many moves these slides are, when played in this order. */
export function countMoves(count: Count, slides: readonly Slide[]): number {
  switch (count) {
    case 'slides':
      return slides.length;
    case 'cells':
      return slides.reduce((sum, slide) => sum + ('cells' in slide ? slide.cells : 1), 0);
    case 'pieces':
      return slides.filter((slide, i) => i === 0 || !isSamePiece(slides[i - 1], slide)).length;
  }
}

function isSamePiece(a: Slide, b: Slide): boolean {
  return 'piece' in a && 'piece' in b && a.piece === b.piece;
}
