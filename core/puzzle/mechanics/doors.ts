import { DIRECTIONS, opposite, writeSide } from '../board';
import { WALL } from '../puzzle';
import type { Mechanic } from './mechanic';

/** A door is a one-way link in the adjacency table, so the rules need no code for it. */
export const doors: Mechanic = {
  title: 'doors',
  rules: ['step', 'glide', 'tilt', 'push'],
  keeps: ['onePiece', 'keepsPieces', 'stepwise', 'symmetric'],
  interruptsTilts: false,
  comparesCodes: false,
  isIn: ({ board: { adjacency } }) =>
    adjacency.some(
      (next, link) =>
        next !== WALL && adjacency[4 * next + opposite(DIRECTIONS[link & 3])] === WALL,
    ),
  toStatements: ({ board }, sides) => sides.map((it) => `door ${writeSide(board, it)}`),
};
