import type { Count, Position, Puzzle, Slide } from './puzzle';
import { Replay } from './replay';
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

/** Counts the moves in a series of slides. Blocked slides count as none. */
export function movesIn(puzzle: Puzzle, slides: readonly Slide[], from?: Position): number {
  const replay = new Replay(puzzle, from);
  return slides.reduce((moves, slide, at) => {
    const motion = replay.play(slide);
    return motion.blocked ? moves : moves + costOf(puzzle.count, slide, motion, slides[at - 1]);
  }, 0);
}

function isSamePiece(a: Slide, b: Slide): boolean {
  return 'piece' in a && 'piece' in b && a.piece === b.piece;
}
