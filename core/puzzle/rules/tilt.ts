import { strideOf } from '../board';
import { mechanicsOf, type Mechanic } from '../mechanics';
import { GONE } from '../puzzle';
import { reachOf } from '../reach';
import type { Arrival } from '../state';
import { tiltSteps } from './tilt-steps';
import type { SlideOf, SlideRule } from './rule';
import { tiltInRounds } from './tilt-rounds';
import type { Trial } from './trial';

/** With no others than these, nothing happens on the way, so only its end is worked out. */
const UNEVENTFUL: readonly Mechanic[] = ['axis', 'large-piece', 'door', 'clear'];

/** All pieces step together, over and over, until none can. */
export const tilt: SlideRule<SlideOf<'tilt'>> = {
  subject: 'board',
  takesCells: false,
  counts: ['slides'],
  mechanics: ['axis', 'large-piece', 'door', 'hole', 'stop', 'exit', 'clear'],
  traits: ['keepsPieces', 'stepwise', 'symmetric'],
  gesture: 'swipe-board',
  howToPlay: 'Swipe, or press an arrow key, to tilt the board.',
  slideOf: ({ direction }) => ({ rule: 'tilt', direction }),

  make(trial, { direction }) {
    const { state } = trial;
    if (mechanicsOf(state.puzzle).every((it) => UNEVENTFUL.includes(it))) tiltAtOnce(trial);
    else tiltInRounds(trial);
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
