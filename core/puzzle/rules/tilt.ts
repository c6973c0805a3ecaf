import { strideOf } from '../board';
import { interruptsTilts } from '../mechanics';
import { GONE } from '../puzzle';
import { firstCollision } from '../collisions';
import type { Arrival } from '../state';
import { tiltSteps } from './tilt-steps';
import type { SlideOf, SlideRule } from './rule';
import { tiltInRounds } from './tilt-rounds';
import type { Simulation } from './simulation';

/** All pieces step together until none can move. */
export const tilt: SlideRule<SlideOf<'tilt'>> = {
  subject: 'board',
  takesCells: false,
  counts: ['slides'],
  traits: ['keepsPieces', 'stepwise', 'symmetric'],
  gesture: 'swipe-board',
  howToPlay: 'Swipe to tilt the board.',
  keysToPlay: 'The arrow keys work too.',
  slideOf: ({ direction }) => ({ rule: 'tilt', direction }),

  make(simulation, { direction }) {
    const { state } = simulation;
    if (interruptsTilts(state.puzzle)) tiltInRounds(simulation);
    else tiltAtOnce(simulation);
    if (simulation.steps > 0) return undefined;
    const piece = state.position.findIndex((anchor) => anchor !== GONE);
    return simulation.blockedBy(
      piece < 0 ? undefined : firstCollision(state, piece, direction).obstacle,
    );
  },
};

function tiltAtOnce(simulation: Simulation): void {
  const { state, direction } = simulation;
  const stride = strideOf(state.puzzle.board, direction);
  const steps = tiltSteps(state, direction);
  const arrivals: Arrival[] = [];
  state.position.forEach((anchor, piece) => {
    if (steps[piece] > 0) arrivals.push({ piece, anchor: anchor + steps[piece] * stride });
  });
  simulation.carry(arrivals, (piece) => steps[piece]);
  simulation.steps = steps.reduce((most, own) => Math.max(most, own), 0);
}
