import type { SlideOf, SlideRule } from './rule';
import { travel } from './travel';

/** A piece takes a number of steps in one direction. */
export const step: SlideRule<SlideOf<'step'>> = {
  subject: 'piece',
  takesCells: true,
  counts: ['slides', 'cells', 'pieces'],
  traits: ['reversible', 'onePiece', 'keepsPieces', 'stepwise', 'symmetric'],
  gesture: 'drag-piece',
  howToPlay: 'Drag a piece to slide it.',
  slideOf: ({ piece, direction, cells }) => ({ rule: 'step', piece, direction, cells }),

  make(trial, { piece, cells }) {
    const { clearsEachStep } = trial;
    while (trial.steps < cells) {
      if (trial.isGone(piece)) return trial.blockedByLossOf(piece);
      const obstacle = travel(trial, piece, clearsEachStep ? 1 : cells);
      if (obstacle) return trial.blockedBy(obstacle);
      if (clearsEachStep) trial.clearMatches();
    }
    return undefined;
  },
};
