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

  make(simulation, { piece, cells }) {
    const { clearsEachStep } = simulation;
    while (simulation.steps < cells) {
      if (simulation.isGone(piece)) return simulation.blockedByRemovalOf(piece);
      const obstacle = travel(simulation, piece, clearsEachStep ? 1 : cells);
      if (obstacle) return simulation.blockedBy(obstacle);
      if (clearsEachStep) simulation.clearMatches();
    }
    return undefined;
  },
};
