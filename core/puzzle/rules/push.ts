import { collisionsAhead, type Obstacle } from '../collisions';
import type { SlideOf, SlideRule } from './rule';
import type { Simulation } from './simulation';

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

  make(simulation, { piece, cells }) {
    while (simulation.steps < cells) {
      if (simulation.isGone(piece)) return simulation.blockedByRemovalOf(piece);
      const chain = pushChainOf(simulation, piece);
      if ('by' in chain) return simulation.blockedBy(chain);
      if (chain.length > 1) simulation.pushes++;
      simulation.advance(chain, 1);
      if (simulation.clearsEachStep) simulation.clearMatches();
    }
    return undefined;
  },
};

/** Returns the mover and all pieces that its next step pushes, or the obstacle that blocks them. */
function pushChainOf({ state, direction }: Simulation, mover: number): number[] | Obstacle {
  const { push: strength, offsets } = state.puzzle.pieces[mover];
  if (strength === undefined) {
    return { by: 'passive', cell: state.position[mover] + offsets[0], side: direction };
  }
  // The set grows during the loop.
  const chain = new Set([mover]);
  for (const piece of chain) {
    for (const { obstacle } of collisionsAhead(state, piece, direction, 1)) {
      if (obstacle.by !== 'piece')
        return piece === mover ? obstacle : { ...obstacle, pushed: piece };
      if (chain.add(obstacle.piece).size - 1 <= strength) continue;
      return strength === 0 ? obstacle : { ...obstacle, by: 'load', most: strength };
    }
  }
  return [...chain];
}
