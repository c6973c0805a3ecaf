// The mechanics that are properties of a piece.
import type { Mechanic } from './mechanic';

export const axis: Mechanic = {
  title: 'axis=',
  rules: ['step', 'glide', 'tilt', 'push'],
  keeps: ['reversible', 'onePiece', 'keepsPieces', 'stepwise', 'symmetric'],
  interruptsTilts: false,
  comparesCodes: false,
  isIn: ({ pieces }) => pieces.some((piece) => piece.axis !== 'both'),
};

export const largePieces: Mechanic = {
  title: 'large pieces',
  rules: ['step', 'glide', 'tilt', 'push'],
  keeps: ['reversible', 'onePiece', 'keepsPieces', 'stepwise', 'symmetric'],
  interruptsTilts: false,
  comparesCodes: false,
  isIn: ({ pieces }) => pieces.some(({ offsets }) => offsets.length > 1),
};

export const pushers: Mechanic = {
  title: 'push=',
  rules: ['push'],
  keeps: ['keepsPieces', 'stepwise', 'symmetric'],
  interruptsTilts: false,
  comparesCodes: false,
  isIn: ({ pieces }) => pieces.some(({ push }) => push !== undefined),
};
