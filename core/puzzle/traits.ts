import { memoize } from '../memoize';
import { exitTakes } from './mechanics/exits';
import { MECHANICS, mechanicsOf } from './mechanics';
import type { Trait, Traits } from './mechanics/mechanic';
import type { Piece, Puzzle } from './puzzle';
import { RULES } from './rules';
import { isMirrorSymmetric } from './symmetry';

/** A puzzle has a trait only if its rule has it and all of its mechanics preserve it. */
export const traitsOf = memoize((puzzle: Puzzle): Traits => {
  const has = (trait: Trait): boolean =>
    RULES[puzzle.rule].traits.includes(trait) &&
    mechanicsOf(puzzle).every((mechanic) => MECHANICS[mechanic].keeps.includes(trait));
  return {
    reversible: has('reversible'),
    onePiece: has('onePiece'),
    keepsPieces: has('keepsPieces'),
    stepwise: has('stepwise'),
    symmetric: has('symmetric') && isMirrorSymmetric(puzzle),
  };
});

/** Returns a key for each piece. Pieces have the same key exactly if they move in the same way. */
export function movementKeysOf({ pieces, board }: Pick<Puzzle, 'pieces' | 'board'>): string[] {
  const restricted = board.exits.filter(({ labels }) => labels);
  const named = new Set<Piece['label']>(restricted.flatMap(({ labels = [] }) => labels));
  const ways = new Map<Piece['label'], string>();
  return pieces.map((piece) => {
    const { label, axis, push = '', offsets } = piece;
    if (named.has(label) && !ways.has(label)) {
      ways.set(label, restricted.map((exit) => Number(exitTakes(exit, piece))).join(''));
    }
    return `${axis} ${push} ${ways.get(label) ?? ''} ${offsets.join()}`;
  });
}
