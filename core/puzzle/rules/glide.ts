import type { SlideOf, SlideRule } from './rule';
import { travel } from './travel';

/** A piece steps for as long as it can. */
export const glide: SlideRule<SlideOf<'glide'>> = {
  subject: 'piece',
  takesCells: false,
  counts: ['slides', 'pieces'],
  traits: ['onePiece', 'keepsPieces', 'stepwise', 'symmetric'],
  gesture: 'swipe-piece',
  howToPlay: 'Swipe a piece, and it glides until something stops it.',
  slideOf: ({ piece, direction }) => ({ rule: 'glide', piece, direction }),

  make(simulation, { piece }) {
    if (simulation.isGone(piece)) return simulation.blockedByRemovalOf(piece);
    const obstacle = travel(simulation, piece, Infinity);
    return simulation.steps === 0 ? simulation.blockedBy(obstacle) : undefined;
  },
};
