import type { Board, Piece } from '../puzzle';
import { floorMechanic } from './floor';

const STOP = 2;

/** Staggered dots, which look like sand. */
const DOTS = [0.12, 0.31, 0.5, 0.69, 0.88]
  .flatMap((y, row, all) => all.filter((_, at) => at % 2 === row % 2).map((x) => `M${x} ${y}h.001`))
  .join('');

export const stops = floorMechanic({
  name: 'stop',
  value: STOP,
  rules: ['glide', 'tilt'],
  keeps: ['onePiece', 'keepsPieces', 'stepwise', 'symmetric'],
  effect: 'stop',
  catches: isOnStop,
  description: 'A stop: a piece that reaches it ends its slide.',
  look: { color: '#bf8803', pattern: DOTS },
  tool: {
    key: 'S',
    icon: '<path d="M2 2h12v12H2z" stroke-opacity=".5"/><path d="M5 5h.01M11 5h.01M8 8h.01M5 11h.01M11 11h.01" stroke-width="2"/>',
  },
});

export function isOnStop({ floor }: Board, { offsets }: Piece, anchor: number): boolean {
  return offsets.some((offset) => floor[anchor + offset] === STOP);
}
