import type { Board, Piece } from '../puzzle';
import { floorMechanic } from './floor';

const HOLE = 1;

export const holes = floorMechanic({
  name: 'hole',
  value: HOLE,
  rules: ['step', 'glide', 'tilt', 'push'],
  keeps: ['onePiece', 'stepwise', 'symmetric'],
  effect: 'fall',
  catches: isOverHoles,
  description: 'A hole: a piece that is wholly over holes is gone.',
  look: 'pit',
  tool: {
    key: 'H',
    icon: '<ellipse cx="8" cy="8" rx="6.5" ry="5"/><ellipse cx="8" cy="9.3" rx="5" ry="3.2" fill="currentColor"/>',
  },
});

export function isOverHoles({ floor }: Board, { offsets }: Piece, anchor: number): boolean {
  return offsets.every((offset) => floor[anchor + offset] === HOLE);
}
