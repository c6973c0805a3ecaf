import { haltsAhead, type Obstacle } from '../reach';
import type { SlideOf, SlideRule } from './rule';
import type { Trial } from './trial';

/** A piece with `push=` takes a number of steps, and pushes what is in its way. */
export const push: SlideRule<SlideOf<'push'>> = {
  subject: 'piece',
  takesCells: true,
  counts: ['slides', 'cells', 'pushes'],
  traits: ['keepsPieces', 'stepwise', 'symmetric'],
  gesture: 'drag-piece',
  howToPlay: 'Drag to walk, and push what is in the way.',
  keysToPlay: 'The arrow keys work too.',
  slideOf: ({ piece, direction, cells }) => ({ rule: 'push', piece, direction, cells }),
  canSlide: ({ pieces }, piece) => pieces[piece].push !== undefined,

  make(trial, { piece, cells }) {
    while (trial.steps < cells) {
      if (trial.isGone(piece)) return trial.blockedByLossOf(piece);
      const train = trainOf(trial, piece);
      if ('by' in train) return trial.blockedBy(train);
      if (train.length > 1) trial.pushes++;
      trial.advance(train, 1);
      if (trial.clearsEachStep) trial.clearMatches();
    }
    return undefined;
  },
};

/** Returns the mover and all pieces that its next step pushes, or the obstacle that blocks them. */
function trainOf({ state, direction }: Trial, mover: number): number[] | Obstacle {
  const { push: strength, offsets } = state.puzzle.pieces[mover];
  if (strength === undefined) {
    return { by: 'passive', cell: state.position[mover] + offsets[0], side: direction };
  }
  // The set grows during the loop.
  const train = new Set([mover]);
  for (const piece of train) {
    for (const { obstacle } of haltsAhead(state, piece, direction, 1)) {
      if (obstacle.by !== 'piece')
        return piece === mover ? obstacle : { ...obstacle, pushed: piece };
      if (train.add(obstacle.piece).size - 1 <= strength) continue;
      return strength === 0 ? obstacle : { ...obstacle, by: 'load', most: strength };
    }
  }
  return [...train];
}
