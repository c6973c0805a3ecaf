import { strideOf } from '../board';
import { interruptsTilts } from '../mechanics';
import { GONE } from '../puzzle';
import { reachOf } from '../reach';
import type { Arrival } from '../state';
import { tiltSteps } from './tilt-steps';
import type { SlideOf, SlideRule } from './rule';
import { tiltInRounds } from './tilt-rounds';
import type { Trial } from './trial';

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

  make(trial, { direction }) {
    const { state } = trial;
    if (interruptsTilts(state.puzzle)) tiltInRounds(trial);
    else tiltAtOnce(trial);
    if (trial.steps > 0) return undefined;
    const piece = state.position.findIndex((anchor) => anchor !== GONE);
    return trial.blockedBy(piece < 0 ? undefined : reachOf(state, piece, direction).obstacle);
  },
};

function tiltAtOnce(trial: Trial): void {
  const { state, direction } = trial;
  const stride = strideOf(state.puzzle.board, direction);
  const steps = tiltSteps(state, direction);
  const arrivals: Arrival[] = [];
  state.position.forEach((anchor, piece) => {
    if (steps[piece] > 0) arrivals.push({ piece, anchor: anchor + steps[piece] * stride });
  });
  trial.carry(arrivals, (piece) => steps[piece]);
  trial.steps = steps.reduce((most, own) => Math.max(most, own), 0);
}
